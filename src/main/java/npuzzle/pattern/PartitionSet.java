package npuzzle.pattern;

/** The sets of partitions that a shape has. Each makes one pattern database. */
public enum PartitionSet {
    /** Built in moments. */
    SMALL("pdb"),
    /** The strongest. */
    LARGE("pdb-large"),
    /**
     * For long proofs, whose searches end with the blank anywhere: on 5x5, small tables that are drawn for each cell.
     */
    FITTED("pdb"),
    /** For the longest proofs on 5x5: more such partitions, of whose lookups a puzzle takes the two that suit it. */
    VARIED("pdb");

    private final String heuristicName;

    PartitionSet(String heuristicName) {
        this.heuristicName = heuristicName;
    }

    public String heuristicName() {
        return heuristicName;
    }
}
