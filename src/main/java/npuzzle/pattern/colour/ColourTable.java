package npuzzle.pattern.colour;

import java.util.function.DoubleConsumer;
import npuzzle.machine.Workers;

/** The distance of each entry of a space from its goal. Telling fewer tiles apart never lengthens a path, so each is a lower bound. */
public final class ColourTable {
    private final byte[] distances;

    ColourTable(byte[] distances) {
        this.distances = distances;
    }

    public static ColourTable build(ColourSpace space, Workers workers, DoubleConsumer progress) {
        return new ColourTable(new ColourTableBuilder(space).build(workers, progress));
    }

    public int distance(int entry) {
        return distances[entry] & 0xFF;
    }
}
