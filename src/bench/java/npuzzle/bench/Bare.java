package npuzzle.bench;

/** The program that does nothing, whose run is "a bare JVM's start". */
public final class Bare {
    private Bare() {}

    public static void main(String[] args) {}
}
