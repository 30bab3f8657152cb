package npuzzle.board;

import java.util.Locale;

/** How the length of a path is counted. */
public enum Metric {
    /** Each tile that slides is a move. */
    SINGLE,
    /** A run of slides in one direction is one move, as when a finger pushes a row. */
    MULTI;

    public int length(Moves path) {
        if (this == SINGLE) {
            return path.length();
        }
        int runs = 0;
        for (int i = 0; i < path.length(); i++) {
            runs += i == 0 || path.get(i) != path.get(i - 1) ? 1 : 0;
        }
        return runs;
    }

    /** The part of a path that counts as one move, from an index on. */
    public Moves step(Moves path, int from) {
        int to = from + 1;
        while (this == MULTI && to < path.length() && path.get(to) == path.get(from)) {
            to++;
        }
        return path.slice(from, to);
    }

    /** The name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
