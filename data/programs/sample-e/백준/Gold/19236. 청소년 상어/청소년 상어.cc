// A sample: another problem in the same repository.
int main() {}
