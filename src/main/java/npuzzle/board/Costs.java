package npuzzle.board;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What it costs to slide a tile: the number on it, or a price by its label or by the direction. Immutable. */
public final class Costs {
    /** Each move costs the number on its tile, which must be from 1 to 10,000. */
    public static final Costs TILE_NUMBER = new Costs(null, Map.of());

    private static final int MAX_NAMED_COST = 1000;
    private static final int MAX_TILE_NUMBER = 10_000;

    /** Null if a tile's number is its cost. */
    private final @Nullable Map<String, Integer> byLabel;

    private final Map<Move, Integer> byDirection;

    private Costs(@Nullable Map<String, Integer> byLabel, Map<Move, Integer> byDirection) {
        this.byLabel = byLabel;
        this.byDirection = byDirection;
    }

    /**
     * Costs by the direction in which the blank goes. A direction that is not named costs 1.
     *
     * @throws IllegalArgumentException unless each cost is from 1 to 1,000
     */
    public static Costs ofDirections(Map<Move, Integer> costs) {
        return new Costs(Map.of(), checked(costs));
    }

    /**
     * Costs by a tile's label, or by its number as text. A tile that is not named costs 1.
     *
     * @throws IllegalArgumentException unless each cost is from 1 to 1,000
     */
    public static Costs ofLabels(Map<String, Integer> costs) {
        return new Costs(checked(costs), Map.of());
    }

    /**
     * Reads {@code tile}, or a list such as {@code up=5,down=3} or {@code 2=30,5=30}. Its keys are all directions of
     * the blank, or else all labels.
     *
     * @throws IllegalArgumentException if the text is neither
     */
    public static Costs parse(String text) {
        if (text.strip().equalsIgnoreCase("tile")) {
            return TILE_NUMBER;
        }
        Map<String, Integer> byLabel = new LinkedHashMap<>();
        Map<Move, Integer> byDirection = new EnumMap<>(Move.class);
        for (String pair : text.strip().split("\\s*,\\s*", -1)) {
            String[] sides = pair.split("\\s*=\\s*(?=[0-9]{1,9}$)", 2);
            if (sides.length < 2 || sides[0].isEmpty()) {
                throw new IllegalArgumentException(
                        "'" + pair + "' is no cost: write tile, or whole costs from 1 to 1,000"
                                + " as in up=5,down=3 or 2=30,5=30");
            }
            boolean repeated = byLabel.put(sides[0], Integer.valueOf(sides[1])) != null;
            for (Move move : Move.values()) {
                repeated |= move.name().equalsIgnoreCase(sides[0])
                        && byDirection.put(move, Integer.valueOf(sides[1])) != null;
            }
            if (repeated) {
                throw new IllegalArgumentException("'" + sides[0] + "' is given two costs");
            }
        }
        return byDirection.size() == byLabel.size() ? ofDirections(byDirection) : ofLabels(byLabel);
    }

    /**
     * The cost of each tile's moves, at four times the tile plus the ordinal of the blank's move.
     *
     * @param labels the label of each tile, the blank's first
     * @throws IllegalArgumentException if these costs are not for those tiles
     */
    int[] table(List<String> labels) {
        Set<String> tiles = new HashSet<>(labels.subList(1, labels.size()));
        for (String label : byLabel == null ? Set.<String>of() : byLabel.keySet()) {
            if (!tiles.contains(label)) {
                throw new IllegalArgumentException("a cost is given for '" + label + "', which is no tile of the board;"
                        + " name only tiles, or only the directions up, down, left and right");
            }
        }
        int[] table = new int[4 * labels.size()];
        for (int tile = 1; tile < labels.size(); tile++) {
            int ofTile = byLabel == null ? number(labels.get(tile)) : byLabel.getOrDefault(labels.get(tile), 1);
            for (Move move : Move.values()) {
                table[4 * tile + move.ordinal()] = ofTile * byDirection.getOrDefault(move, 1);
            }
        }
        return table;
    }

    private static int number(String label) {
        int number = label.matches("[0-9]{1,9}") ? Integer.parseInt(label) : 0;
        if (number < 1 || number > MAX_TILE_NUMBER) {
            throw new IllegalArgumentException(
                    "a move can cost the number on its tile only if that is from 1 to 10,000, which '" + label
                            + "' is not");
        }
        return number;
    }

    private static <K> Map<K, Integer> checked(Map<K, Integer> costs) {
        for (int cost : costs.values()) {
            if (cost < 1 || cost > MAX_NAMED_COST) {
                throw new IllegalArgumentException("a cost runs from 1 to 1,000, not " + cost);
            }
        }
        return Collections.unmodifiableMap(new LinkedHashMap<>(costs));
    }
}
