#include <stdio.h>
#include <string.h>

static char rows[6][8];
static int best[7], fewest = -1;

/* Takes the four that begins at column x and row y from the top, if it is the cheapest so far. */
static void consider(int x, int y, int right, int down) {
    int drops[7] = {0}, total = 0;
    for (int step = 0; step < 4; step++, x += right, y += down) {
        if (x > 6 || y < 0 || y > 5 || rows[y][x] == 'B') return;
        int empty = 0;
        for (int below = y; below < 6; below++) empty += rows[below][x] == '.';
        if (empty > drops[x]) drops[x] = empty;
    }
    for (x = 0; x < 7; x++) total += drops[x];
    if (fewest < 0 || total < fewest) {
        fewest = total;
        memcpy(best, drops, sizeof best);
    }
}

int main(void) {
    for (int y = 0; y < 6; y++)
        if (scanf("%7s", rows[y]) != 1) return 1;
    for (int x = 0; x < 7; x++)
        for (int y = 0; y < 6; y++) {
            consider(x, y, 0, 1);
            for (int down = -1; down <= 1; down++) consider(x, y, 1, down);
        }
    if (fewest < 0) printf("-1");
    /* From the right, which is as good as any other order. */
    for (int x = 6; x >= 0; x--)
        while (best[x]-- > 0) printf("%d ", x + 1);
    printf("\n");
}
