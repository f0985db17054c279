import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.nio.charset.StandardCharsets;

/** Defines classes in the application's loader, links a third without initializing them, and idles: {@code Idle COUNT}. */
public final class Idle {
    /** Copies get another number of the same length. */
    static final class Number0000000 {
        static final Object VALUE = new Object();
    }

    private Idle() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        define(Integer.parseInt(args[0]));
        System.out.println("idle");
        System.in.read();
    }

    static void define(int count) throws IOException, ReflectiveOperationException {
        String template;
        try (InputStream in = Idle.class.getResourceAsStream("Idle$Number0000000.class")) {
            template = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        }
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        for (int i = 1; i <= count; i++) {
            String copy = template.replace("Number0000000", "Number" + (1_000_000 + i));
            Class<?> defined = lookup.defineClass(copy.getBytes(StandardCharsets.ISO_8859_1));
            if (i % 3 == 0) {
                defined.getDeclaredMethods();
            } else {
                lookup.ensureInitialized(defined);
            }
        }
    }
}
