#include <stdio.h>

int main(void) {
    int dots, sides[11][11] = {{0}}, boxes[2] = {0}, player = 0, x1, y1, x2, y2;
    if (scanf("%d", &dots) != 1) return 1;
    while (scanf("%d %d %d %d", &x1, &y1, &x2, &y2) == 4) {
        int x = x1 < x2 ? x1 : x2, y = y1 < y2 ? y1 : y2;
        /* A box beyond the border never gets a second side. */
        int closed = ++sides[x][y] == 4;
        closed += ++sides[x - (x1 == x2)][y - (y1 == y2)] == 4;
        putchar('A' + player);
        boxes[player] += closed;
        if (!closed) player = !player;
    }
    printf("\n%d %d\n", boxes[0], boxes[1]);
}
