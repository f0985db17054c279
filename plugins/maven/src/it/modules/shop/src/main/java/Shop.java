final class Shop {
    public static void main(String[] args) {
        System.out.println("Prices are in ".concat(Euro.sign()));
    }
}
