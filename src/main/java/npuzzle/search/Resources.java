package npuzzle.search;

import npuzzle.automaton.Automata;
import npuzzle.machine.Machine;
import npuzzle.pattern.PatternTiers;
import npuzzle.pattern.TableCache;
import npuzzle.pattern.TableFiles;
import org.jspecify.annotations.Nullable;

/** What one solver's calls share, and what outlasts each of them. */
public record Resources(Machine machine, TableCache cache, PatternTiers patterns, Automata automata) {
    /** With no files, tables last only as long as these resources. */
    public static Resources of(Machine machine, @Nullable TableFiles files) {
        TableCache cache = new TableCache(machine, files);
        machine.memory().whenShort(cache::evictOne);
        return new Resources(machine, cache, new PatternTiers(cache, machine.memory()), new Automata(machine.memory()));
    }
}
