"""A sample solution to Rudolph's Rebellion that keeps the Santas on a board."""

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

n, m, p, c, d = map(int, input().split())
deer_r, deer_c = map(int, input().split())
board = [[0] * (n + 1) for _ in range(n + 1)]
place = {}
for _ in range(p):
    number, r, col = map(int, input().split())
    board[r][col] = number
    place[number] = (r, col)
score = [0] * (p + 1)
wakes = [0] * (p + 1)


def inside(r: int, col: int) -> bool:
    return 1 <= r <= n and 1 <= col <= n


def distance(r: int, col: int) -> int:
    return (r - deer_r) ** 2 + (col - deer_c) ** 2


def push(santa: int, r: int, col: int, dr: int, dc: int) -> None:
    r, col = r + dr, col + dc
    if not inside(r, col):
        del place[santa]
        return
    if board[r][col]:
        push(board[r][col], r, col, dr, dc)
    board[r][col] = santa
    place[santa] = (r, col)


def throw(santa: int, power: int, dr: int, dc: int) -> None:
    r, col = place[santa]
    board[r][col] = 0
    score[santa] += power
    r, col = deer_r + dr * power, deer_c + dc * power
    if not inside(r, col):
        del place[santa]
        return
    if board[r][col]:
        push(board[r][col], r, col, dr, dc)
    board[r][col] = santa
    place[santa] = (r, col)


def move_deer(turn: int) -> None:
    global deer_r, deer_c
    best, aim = 10**9, (0, 0)
    for r, col in place.values():
        if distance(r, col) < best:
            best, aim = distance(r, col), (r, col)
        elif distance(r, col) == best:
            aim = max(aim, (r, col))
    dr = (aim[0] > deer_r) - (aim[0] < deer_r)
    dc = (aim[1] > deer_c) - (aim[1] < deer_c)
    deer_r, deer_c = deer_r + dr, deer_c + dc
    santa = board[deer_r][deer_c]
    if santa:
        wakes[santa] = turn + 2
        throw(santa, c, dr, dc)


def move_santa(santa: int, turn: int) -> None:
    r, col = place[santa]
    best, step = distance(r, col), None
    for dr, dc in STEPS:
        if not inside(r + dr, col + dc) or board[r + dr][col + dc]:
            continue
        if distance(r + dr, col + dc) < best:
            best, step = distance(r + dr, col + dc), (dr, dc)
    if step is None:
        return
    if best == 0:
        wakes[santa] = turn + 2  # he misses the next turn
        throw(santa, d, -step[0], -step[1])
        return
    board[r][col] = 0
    place[santa] = (r + step[0], col + step[1])
    board[r + step[0]][col + step[1]] = santa


for turn in range(1, m + 1):
    if not place:
        break
    move_deer(turn)
    for santa in range(1, p + 1):
        if santa in place and turn >= wakes[santa]:
            move_santa(santa, turn)
    for santa in place:
        score[santa] += 1
print(*score[1:])
