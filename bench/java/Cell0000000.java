import java.util.function.IntFunction;

/** A class with a lambda and a concatenation. Copies of it, with other digits in their names, make an application of any size. */
public final class Cell0000000 {
    private Cell0000000() {}

    public static void main(String[] args) {
        IntFunction<String> label = number -> "cell " + number;
        System.out.println(label.apply(args.length));
    }
}
