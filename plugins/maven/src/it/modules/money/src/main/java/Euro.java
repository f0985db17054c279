final class Euro {
    static String sign() {
        return "EUR";
    }
}
