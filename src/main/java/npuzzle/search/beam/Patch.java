package npuzzle.search.beam;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.search.Subpuzzle;

/**
 * Some wrong tiles of a {@link Gap} that can go to the goal without any others: whole cycles that touch each other.
 * Only an even permutation can be solved, so an odd patch also swaps two tiles on the way to the next odd cycle. Swap
 * by swap, the two meet.
 */
final class Patch {
    /** A patch takes in no cycle that would grow it past this. */
    private static final int MAX_CELLS = 100;

    /** How far a patch carries a swap. */
    private static final int HOP = 3;

    private final Gap gap;
    private final Size size;
    private final List<Integer> members = new ArrayList<>();

    /** By cell: where this patch sends the tile that lies there. */
    private final int[] targets;

    private Box box;
    private boolean odd;

    /** From a member to a cell outside. */
    private record Bridge(int from, int to, int length) {}

    private Patch(Gap gap) {
        this.gap = gap;
        size = gap.size;
        box = Box.at(size, gap.blank());
        targets = new int[size.cells()];
        Arrays.setAll(targets, cell -> cell);
    }

    /**
     * The patch round a wrong cell, as a solvable puzzle on a box that also holds the blank, which must be in its goal
     * cell.
     */
    static Puzzle around(Gap gap, int cell) {
        Patch patch = new Patch(gap);
        patch.grow(cell);
        while (patch.odd) {
            Bridge bridge = patch.toNearestOddCycle();
            if (bridge.length < HOP) {
                patch.grow(bridge.to);
            } else {
                patch.swapOn(bridge);
            }
        }
        Box room = patch.box.padded();
        return Subpuzzle.of(room.cells(), room.size(), at -> patch.targets[at], at -> at, gap.blank());
    }

    private void grow(int first) {
        int checked = members.size();
        add(gap.cycle(first));
        for (; checked < members.size(); checked++) {
            for (Move move : Move.values()) {
                int next = size.neighbour(members.get(checked), move);
                if (next >= 0 && leftOut(next) && hasRoomFor(gap.cycle(next))) {
                    add(gap.cycle(next));
                }
            }
        }
    }

    private boolean leftOut(int cell) {
        return targets[cell] != gap.goalOfTileAt(cell);
    }

    private boolean hasRoomFor(List<Integer> cycle) {
        Box wider = box.including(cycle);
        return wider.area() == box.area() || wider.padded().size().cells() <= MAX_CELLS;
    }

    private void add(List<Integer> cycle) {
        cycle.forEach(cell -> targets[cell] = gap.goalOfTileAt(cell));
        members.addAll(cycle);
        box = box.including(cycle);
        odd ^= isOdd(cycle);
    }

    private static boolean isOdd(List<Integer> cycle) {
        return cycle.size() % 2 == 0;
    }

    /** There is one, since the whole gap is even. */
    private Bridge toNearestOddCycle() {
        Bridge best = new Bridge(0, 0, Integer.MAX_VALUE);
        boolean[] seen = new boolean[size.cells()];
        for (int first = 0; first < seen.length; first++) {
            if (leftOut(first) && !seen[first]) {
                List<Integer> cycle = gap.cycle(first);
                for (int cell : cycle) {
                    seen[cell] = true;
                    best = isOdd(cycle) ? shorter(best, cell) : best;
                }
            }
        }
        return best;
    }

    private Bridge shorter(Bridge known, int to) {
        Bridge best = known;
        for (int from : members) {
            int length = size.distance(from, to);
            best = length < best.length ? new Bridge(from, to, length) : best;
        }
        return best;
    }

    /** Exchanges what arrives in two cells along a bridge. */
    private void swapOn(Bridge bridge) {
        Moves way = Gap.straight(size, bridge.from, bridge.to);
        int one = bridge.from;
        int other = bridge.from;
        for (int i = 0, cell = bridge.from; i < HOP; i++) {
            cell = size.neighbour(cell, way.get(i));
            if (cell != gap.blank()) {
                one = other;
                other = cell;
            }
        }
        box = box.including(one).including(other);
        for (int cell : box.cells()) {
            targets[cell] = targets[cell] == one ? other : targets[cell] == other ? one : targets[cell];
        }
        odd = false;
    }
}
