/** What a backend implements, starting with {@link dev.targetry.registry.spi.TargetProvider}. */
package dev.targetry.registry.spi;
