package npuzzle.pattern;

/** The two grades of table that a shape has. */
public enum Strength {
    /** Built in moments. */
    SMALL("pdb"),
    /** The strongest. */
    LARGE("pdb-large");

    private final String heuristicName;

    Strength(String heuristicName) {
        this.heuristicName = heuristicName;
    }

    public String heuristicName() {
        return heuristicName;
    }
}
