/** Target triples and their parts. {@link dev.targetry.triple.Triple} is the way in. */
package dev.targetry.triple;
