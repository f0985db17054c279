/** It stands for a class that starts a server. */
final class Site {
    public static void main(String[] args) {}
}
