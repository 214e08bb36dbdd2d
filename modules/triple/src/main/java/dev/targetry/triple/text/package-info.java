/** Wording of messages, shared by Targetry's own modules and not part of the API. */
package dev.targetry.triple.text;
