# A sample: another problem in the same repository.
print(sum(map(int, input().split())))
