package npuzzle.search.graph;

/** The f of a best-first search: {@code gWeight * g + hWeight * h}. */
public record Priority(double gWeight, double hWeight) {
    public static final Priority GREEDY = new Priority(0, 1);

    public static Priority weighted(double weight) {
        return new Priority(1, weight);
    }

    /** Rounded to millionths, so that values which are equal on paper tie. */
    public double of(int g, int h) {
        return Math.rint((gWeight * g + hWeight * h) * 1e6) / 1e6;
    }
}
