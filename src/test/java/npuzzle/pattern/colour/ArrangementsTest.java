package npuzzle.pattern.colour;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import npuzzle.RulesOracle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArrangementsTest {
    @ParameterizedTest
    @ValueSource(strings = {"000", "012", "00112233", "0123445", "000000000000011", "000000000000000000000123"})
    void aRankIsAPlaceInTheDictionary(String tiles) {
        List<String> sorted = new ArrayList<>(RulesOracle.arrangements(tiles));
        Arrangements arrangements = new Arrangements(colours(tiles));
        assertThat(arrangements.count()).isEqualTo(sorted.size());
        assertThat(Arrangements.count(colours(tiles))).isEqualTo(sorted.size());
        Arrangements.Cursor cursor = arrangements.new Cursor();
        Random random = new Random(1);
        for (int next = 0; next < sorted.size(); next++) {
            for (int rank : new int[] {next, next % 7 == 0 ? random.nextInt(sorted.size()) : next}) {
                long order = arrangements.pack(colours(sorted.get(rank)));
                assertThat(arrangements.rank(order)).isEqualTo(rank);
                assertThat(cursor.order(rank)).isEqualTo(order);
            }
        }
    }

    private static byte[] colours(String digits) {
        byte[] colours = new byte[digits.length()];
        for (int i = 0; i < colours.length; i++) {
            colours[i] = (byte) (digits.charAt(i) - '0');
        }
        return colours;
    }
}
