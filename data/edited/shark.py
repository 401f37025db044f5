"""A sample solution to Adult Shark that counts every scent down."""

STEPS = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]

n, m, k = map(int, input().split())
sharks = {}
for r in range(n):
    for c, number in enumerate(map(int, input().split())):
        if number:
            sharks[number] = (r, c)
facing = [0, *map(int, input().split())]
priorities = [[list(map(int, input().split())) for _ in range(4)] if shark else [] for shark in range(m + 1)]
owner = [[0] * n for _ in range(n)]
life = [[0] * n for _ in range(n)]


def choose(shark: int) -> int:
    r, c = sharks[shark]
    ways = [way for way in priorities[shark][facing[shark] - 1] if 0 <= r + STEPS[way][0] < n > c + STEPS[way][1] >= 0]
    for way in ways:
        if life[r + STEPS[way][0]][c + STEPS[way][1]] == 0:
            facing[shark] = way
            return way
    own = [way for way in ways if owner[r + STEPS[way][0]][c + STEPS[way][1]] == shark]
    facing[shark] = own[0]
    return own[0]


def play() -> int:
    for second in range(1, 1001):
        for shark, (r, c) in sharks.items():
            owner[r][c], life[r][c] = shark, k
        arrivals: dict[tuple[int, int], int] = {}
        for shark in sorted(sharks):
            way = choose(shark)
            cell = (sharks[shark][0] + STEPS[way][0], sharks[shark][1] + STEPS[way][1])
            if cell in arrivals:
                del sharks[shark]
            else:
                arrivals[cell], sharks[shark] = shark, cell
        for r in range(n):
            for c in range(n):
                if life[r][c] > 0:
                    life[r][c] -= 1
        if len(sharks) == 1:
            return second
    return -1


print(play())
