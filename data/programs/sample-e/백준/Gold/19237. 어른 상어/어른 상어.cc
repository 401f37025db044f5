// A sample: it assumes that there are at most 100 sharks.
#include <cassert>
#include <cstdio>

int n, m, k, row[401], col[401], way[401], gone[401], order[401][5][4], owner[22][22], until[22][22];
const int dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, -1, 1};

int choose(int id, int t) {
  for (int own = 0; own < 2; own++)
    for (int i = 0; i < 4; i++) {
      int d = order[id][way[id]][i], r = row[id] + dr[d], c = col[id] + dc[d];
      if (r >= 1 && c >= 1 && r <= n && c <= n && (own ? owner[r][c] == id : until[r][c] < t)) return d;
    }
  return 0;
}

int main(void) {
  scanf("%d %d %d", &n, &m, &k);
  assert(m <= 100);
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= n; c++)
      if (scanf("%d", &owner[r][c]) && owner[r][c]) row[owner[r][c]] = r, col[owner[r][c]] = c, until[r][c] = k;
  for (int id = 1; id <= m; id++) scanf("%d", &way[id]);
  for (int i = 0; i < 16 * m; i++) scanf("%d", &order[i / 16 + 1][i / 4 % 4 + 1][i % 4]);
  int left = m;
  for (int t = 1; t <= 1000; t++) {
    for (int id = 1; id <= m; id++)
      if (!gone[id]) way[id] = choose(id, t), row[id] += dr[way[id]], col[id] += dc[way[id]];
    for (int id = 1; id <= m; id++)
      if (gone[id]) continue;
      else if (until[row[id]][col[id]] == t + k) gone[id] = 1, left--;
      else owner[row[id]][col[id]] = id, until[row[id]][col[id]] = t + k;
    if (left == 1) return printf("%d\n", t), 0;
  }
  puts("-1");
}
