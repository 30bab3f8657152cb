package npuzzle.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import npuzzle.board.Move;
import npuzzle.board.Size;
import npuzzle.machine.Workers;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableTest {
    /** The cell of each of a pattern's tiles, then the blank's. */
    private record State(List<Integer> tiles, int blank) {}

    @ParameterizedTest
    @CsvSource({"3x2, 0b011111, 5", "3x3, 0b000111010, 0", "4x4, 0b110010, 0"})
    void everyEntryEqualsAPlainSearch(String shape, String cells, int blank) {
        Size size = Size.parse(shape);
        Pattern pattern = Pattern.of(size, Integer.parseInt(cells.substring(2), 2), blank);
        TableIndex index = new TableIndex(size, pattern.tiles());
        PatternTable table =
                new PatternTable(pattern, index, new TableBuilder(pattern, index).build(new Workers(2), share -> {}));
        Map<State, Integer> distances = distances(pattern, blank);
        assertThat(distances.entrySet()).hasSizeGreaterThan(300).allMatch(entry -> {
            List<Integer> tiles = entry.getKey().tiles();
            int occupied = tiles.stream().mapToInt(cell -> 1 << cell).sum();
            int[] order = tiles.stream().sorted().mapToInt(tiles::indexOf).toArray();
            return table.distance(
                            index.placements().of(occupied, entry.getKey().blank()),
                            TileOrder.rank(order, order.length))
                    == entry.getValue();
        });
    }

    @ParameterizedTest
    @CsvSource({"4x4, 0b1100110000000000, 5", "2x6, 0b111110, 0", "5x5, 0b1100010, 0", "3x4, 0b111110000000, 4"})
    @Tag("slow")
    void everyEntryOfALargerTableEqualsAPlainSearch(String shape, String cells, int blank) {
        everyEntryEqualsAPlainSearch(shape, cells, blank);
    }

    @Test
    void ranksCountTheOrdersAndShiftsMoveOneTile() {
        List<List<Integer>> orders = IntStream.range(0, 100_000)
                .mapToObj(number -> Integer.toString(100_000 + number)
                        .chars()
                        .skip(1)
                        .map(digit -> digit - '0')
                        .boxed()
                        .toList())
                .filter(digits -> Set.copyOf(digits).equals(Set.of(0, 1, 2, 3, 4)))
                .toList();
        TileOrder order = new TileOrder(5, 4);
        assertThat(orders).hasSize(order.count());
        for (int rank = 0; rank < orders.size(); rank++) {
            assertThat(TileOrder.rank(
                            orders.get(rank).stream().mapToInt(tile -> tile).toArray(), 5))
                    .isEqualTo(rank);
            for (int shift = 0; shift < 25; shift++) {
                List<Integer> moved = new ArrayList<>(orders.get(rank));
                moved.add(4 - shift % 5, moved.remove(4 - shift / 5));
                assertThat(orders.get(order.after(shift / 5 * TileOrder.MAX_TILES + shift % 5, rank)))
                        .isEqualTo(moved);
            }
        }
    }

    @Test
    void everyPartitionHoldsEachTileOnce() {
        for (int width = 2; width <= 12; width++) {
            for (int height = 2; width * height <= PatternLayout.MAX_CELLS; height++) {
                for (int blank = 0; blank < width * height; blank++) {
                    for (PartitionSet tier : PartitionSet.values()) {
                        PatternLayout layout = new PatternLayout(new Size(width, height), blank, tier);
                        int tiles = (1 << (width * height))
                                - 1
                                - (1 << layout.symmetries.get(0).apply(blank));
                        for (List<Pattern> partition : layout.partitions) {
                            assertThat(partition.stream()
                                            .mapToInt(Pattern::cells)
                                            .sum())
                                    .isEqualTo(tiles);
                            assertThat(partition.stream()
                                            .mapToInt(Pattern::tiles)
                                            .sum())
                                    .isEqualTo(width * height - 1);
                            assertThat(partition).allMatch(pattern -> pattern.tiles() <= TileOrder.MAX_TILES);
                        }
                    }
                }
            }
        }
    }

    /** Breadth first, where only a move of one of the pattern's tiles costs anything. */
    private static Map<State, Integer> distances(Pattern pattern, int blank) {
        State goal = new State(
                IntStream.range(0, pattern.size().cells())
                        .filter(cell -> (pattern.cells() >> cell & 1) == 1)
                        .boxed()
                        .toList(),
                blank);
        Map<State, Integer> distances = new HashMap<>(Map.of(goal, 0));
        for (Deque<State> queue = new ArrayDeque<>(List.of(goal)); !queue.isEmpty(); ) {
            State state = queue.removeFirst();
            for (Move move : Move.values()) {
                int cell = pattern.size().neighbour(state.blank(), move);
                State next = new State(
                        state.tiles().stream()
                                .map(at -> at == cell ? state.blank() : at)
                                .toList(),
                        cell);
                int cost = state.tiles().contains(cell) ? 1 : 0;
                if (cell >= 0 && distances.get(state) + cost < distances.getOrDefault(next, Integer.MAX_VALUE)) {
                    distances.put(next, distances.get(state) + cost);
                    if (cost == 0) {
                        queue.addFirst(next);
                    } else {
                        queue.addLast(next);
                    }
                }
            }
        }
        return distances;
    }
}
