/* The clock of the events benchmark. In each round a contender posts a batch of events, and then
   gives each to every listener, which adds its damage to a sum. */
#ifndef BENCH_ROUNDS_H
#define BENCH_ROUNDS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { BENCH_BATCH = 10000, BENCH_ROUNDS = 200, BENCH_MAX_LISTENERS = 8 };

typedef struct bench_rounds {
    int listeners;
    int begun;
    double starts[BENCH_ROUNDS + 1]; /* In milliseconds. */
    uint64_t sums[BENCH_MAX_LISTENERS];
} bench_rounds;

static inline int bench_compare(const void* a, const void* b) {
    return (*(const double*)a > *(const double*)b) - (*(const double*)a < *(const double*)b);
}

/* Begins a round, whose events do damage 0, 1, 2 and so on. After the last, it checks that every
   listener heard every event, prints the median round's milliseconds, and returns false. */
static inline bool bench_next_round(bench_rounds* rounds) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    rounds->starts[rounds->begun] = (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
    if (rounds->begun++ < BENCH_ROUNDS) {
        return true;
    }
    for (int i = 0; i < rounds->listeners; ++i) {
        if (rounds->sums[i] != (uint64_t)BENCH_ROUNDS * BENCH_BATCH * (BENCH_BATCH - 1) / 2) {
            fputs("a listener missed events\n", stderr);
            exit(1);
        }
    }
    double lengths[BENCH_ROUNDS];
    for (int i = 0; i < BENCH_ROUNDS; ++i) {
        lengths[i] = rounds->starts[i + 1] - rounds->starts[i];
    }
    qsort(lengths, BENCH_ROUNDS, sizeof lengths[0], bench_compare);
    printf("%f\n", lengths[BENCH_ROUNDS / 2]);
    return false;
}

#ifdef __cplusplus
}
#endif
#endif
