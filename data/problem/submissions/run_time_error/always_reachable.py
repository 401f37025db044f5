"""It has no answer for a goal that cannot be reached."""

rows, columns = map(int, input().split())
ice = {(r, c): sign for r in range(rows) for c, sign in enumerate(input()) if sign != "#"}
start, goal = (next(cell for cell in ice if ice[cell] == sign) for sign in "SG")
pushes = {start: 0}
stops = [start]
while stops:
    cell = stops.pop(0)
    for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
        r, c = cell
        while (r + down, c + right) in ice:
            r, c = r + down, c + right
        if (r, c) not in pushes:
            pushes[r, c] = pushes[cell] + 1
            stops.append((r, c))
print(pushes[goal])
