# A sample: the first attempt, which still prints for debugging.
n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
way = [0] + list(map(int, input().split()))
order = [None] + [[input().split() for _ in range(4)] for _ in range(m)]
STEP = {"1": -1j, "2": 1j, "3": -1, "4": 1}
scent = {complex(c, r): (id, k if id else 0) for r, row in enumerate(board) for c, id in enumerate(row)}
sharks = {cell: id for cell, (id, _) in scent.items() if id}

for t in range(1, 1001):
    arrivals = {}
    for cell, id in sharks.items():
        near = [(d, cell + STEP[d]) for d in order[id][way[id] - 1] if cell + STEP[d] in scent]
        d, to = ([x for x in near if scent[x[1]][1] < t] or [x for x in near if scent[x[1]][0] == id])[0]
        way[id] = int(d)
        arrivals[to] = min(id, arrivals.get(to, id))
    sharks = arrivals
    scent.update((cell, (id, t + k)) for cell, id in sharks.items())
    if len(sharks) == 1:
        break
print("left:", len(sharks))
print(t if len(sharks) == 1 else -1)
