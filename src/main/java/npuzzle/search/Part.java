package npuzzle.search;

/**
 * One of some equal shares of a proof. They take the subtrees in turn, so each gets large and small ones alike.
 *
 * @param number from 1
 */
public record Part(int number, int count) {
    public static final Part WHOLE = new Part(1, 1);

    public boolean holds(int subtree) {
        return subtree % count == number - 1;
    }
}
