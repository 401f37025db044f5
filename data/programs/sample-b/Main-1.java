// 예시: 맞는 풀이. CP949로 저장했고, package 줄이 있고, 클래스 이름이 한글이다.
package homework.week3;

import java.io.*;

public class 어른상어 {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next(), m = next(), k = next(), side = n + 2, left = m;
        int[] step = {0, -side, side, -1, 1}, at = new int[m + 1], way = new int[m + 1];
        int[] owner = new int[side * side], until = new int[side * side];
        java.util.Arrays.fill(until, Integer.MAX_VALUE);
        for (int i = 0; i < n * n; i++) {
            int cell = (i / n + 1) * side + i % n + 1;
            at[owner[cell] = next()] = cell;
            until[cell] = owner[cell] > 0 ? k : 0;
        }
        for (int id = 1; id <= m; id++) way[id] = next();
        int[] order = new int[16 * m];
        for (int i = 0; i < order.length; i++) order[i] = next();

        int t = 0;
        while (left > 1 && ++t <= 1000) {
            for (int id = 1; id <= m; id++) {
                int free = 0, own = 0;
                for (int i = 3; i >= 0 && at[id] > 0; i--) {
                    int d = order[16 * (id - 1) + 4 * (way[id] - 1) + i];
                    if (until[at[id] + step[d]] < t) free = d;
                    if (owner[at[id] + step[d]] == id) own = d;
                }
                at[id] += step[way[id] = free > 0 ? free : own];
            }
            for (int id = 1; id <= m; id++) {
                if (at[id] > 0 && until[at[id]] == t + k) {
                    at[id] = 0;
                    left--;
                } else if (at[id] > 0) {
                    owner[at[id]] = id;
                    until[at[id]] = t + k;
                }
            }
        }
        System.out.println(left == 1 ? t : -1);
    }
}
