import java.util.Scanner;

/** A sample solution to Rudolph's Rebellion that keeps no board. */
public class Rudolph {
  static final int[] DOWN = {-1, 0, 1, 0};
  static final int[] RIGHT = {0, 1, 0, -1};

  static int n, m, p, c, d, deerRow, deerColumn, turn;
  static int[] row, column, score, wakes;
  static boolean[] out;

  static int distance(int r, int k) {
    return (r - deerRow) * (r - deerRow) + (k - deerColumn) * (k - deerColumn);
  }

  static int santaAt(int r, int k, int except) {
    for (int id = 1; id <= p; id++) {
      if (id != except && !out[id] && row[id] == r && column[id] == k) return id;
    }
    return 0;
  }

  static void land(int id, int r, int k, int down, int right) {
    row[id] = r;
    column[id] = k;
    out[id] = r < 1 || r > n || k < 1 || k > n;
    int other = santaAt(r, k, id);
    if (other != 0) land(other, r + down, k + right, down, right);
  }

  static void hit(int id, int power, int down, int right) {
    score[id] += power;
    wakes[id] = turn + 2;
    land(id, deerRow + down * power, deerColumn + right * power, down, right);
  }

  static int rank(int id) {
    return distance(row[id], column[id]) * 10000 - row[id] * 100 - column[id];
  }

  static void moveDeer() {
    int aim = 0;
    for (int id = 1; id <= p; id++) {
      if (!out[id] && (aim == 0 || rank(id) < rank(aim))) aim = id;
    }
    if (aim == 0) return;
    int down = Integer.signum(row[aim] - deerRow);
    int right = Integer.signum(column[aim] - deerColumn);
    deerRow += down;
    deerColumn += right;
    if (distance(row[aim], column[aim]) == 0) hit(aim, c, down, right);
  }

  static void moveSanta(int id) {
    int best = distance(row[id], column[id]);
    int way = -1;
    for (int i = 0; i < 4; i++) {
      int r = row[id] + DOWN[i];
      int k = column[id] + RIGHT[i];
      if (distance(r, k) >= best || santaAt(r, k, id) != 0) continue;
      best = distance(r, k);
      way = i;
    }
    if (way < 0) return;
    row[id] += DOWN[way];
    column[id] += RIGHT[way];
    if (best == 0) hit(id, d, -DOWN[way], -RIGHT[way]);
  }

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    m = in.nextInt();
    p = in.nextInt();
    c = in.nextInt();
    d = in.nextInt();
    deerRow = in.nextInt();
    deerColumn = in.nextInt();
    row = new int[p + 1];
    column = new int[p + 1];
    score = new int[p + 1];
    wakes = new int[p + 1];
    out = new boolean[p + 1];
    for (int i = 0; i < p; i++) {
      int id = in.nextInt();
      row[id] = in.nextInt();
      column[id] = in.nextInt();
    }
    for (turn = 1; turn <= m; turn++) {
      moveDeer();
      for (int id = 1; id <= p; id++) {
        if (!out[id] && turn >= wakes[id]) moveSanta(id);
      }
      for (int id = 1; id <= p; id++) score[id] += out[id] ? 0 : 1;
    }
    for (int id = 1; id <= p; id++) System.out.print(score[id] + " ");
  }
}
