// A sample that does not build.
public class Main {
    public static void main(String[] args) {
        System.out.println(answer)
    }
}
