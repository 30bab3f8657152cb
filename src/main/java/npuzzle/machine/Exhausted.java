package npuzzle.machine;

/** Ends a search or a table build that has reached a limit. What it had found by then is kept elsewhere. */
public final class Exhausted extends RuntimeException {
    /** What ran out. */
    public enum Resource {
        NODES,
        TIME,
        MEMORY
    }

    private final Resource resource;

    public Exhausted(Resource resource) {
        super(resource.name(), null, false, false);
        this.resource = resource;
    }

    public Resource resource() {
        return resource;
    }
}
