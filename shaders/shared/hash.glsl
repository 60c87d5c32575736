#pragma once
// Random numbers as integer hashes, so the CPU and the GPU draw the same ones in any order.

// Mixes 32 bits so that every input bit affects every output bit. The multipliers and shifts are
// MurmurHash3's.
inline uint scramble(uint bits) {
    bits = (bits ^ (bits >> 16u)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13u)) * 0xc2b2ae35u;
    return bits ^ (bits >> 16u);
}

// Derives a new key from a key and a number.
inline uint hash(uint key, uint number) {
    return scramble(key ^ scramble(number + 0x9e3779b9u));
}

// The `draw`-th number of the sequence that `key` names, uniform in [0, 1).
inline float random(uint key, uint draw) {
    return float(hash(key, draw) >> 8u) * (1.0f / 16777216.0f);
}
