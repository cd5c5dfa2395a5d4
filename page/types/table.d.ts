// What the table adds to the shapes in types.d.ts.

interface Placed {
  /** Whether its owner only watches the war on the table. */
  idle?: boolean;
}

interface Frame {
  /** The seats at war; empty outside a war. */
  fighters: number[];
}
