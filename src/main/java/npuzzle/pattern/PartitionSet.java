package npuzzle.pattern;

/** The sets of partitions that a shape has. Each makes one pattern database. */
public enum PartitionSet {
    /** Built in moments. On 5x5 it is drawn for each cell of the goal's blank. */
    SMALL("pdb"),
    /** The strongest. */
    LARGE("pdb-large"),
    /** For the longest proofs on 5x5: more small partitions, of whose lookups a puzzle takes the two that suit it. */
    VARIED("pdb");

    private final String heuristicName;

    PartitionSet(String heuristicName) {
        this.heuristicName = heuristicName;
    }

    public String heuristicName() {
        return heuristicName;
    }
}
