/* Twenty ordinary functions, for bench/c_functions.py. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct point { int x, y; };
struct box { struct point low, high; long tag; };
struct header { unsigned version : 4, length : 12, urgent : 1; };
struct node { struct node *next; int key; };
struct stack { int top; int items[16]; };

extern int counter;
void report(int code);
bool parse(const char *text, int *value);

void swap(int *a, int *b) {
  int old = *a;
  *a = *b;
  *b = old;
}

int dot(const struct point *p, const struct point *q) { return p->x * q->x + p->y * q->y; }

struct point make_point(int x, int y) {
  struct point p = {x, y};
  return p;
}

void copy_box(struct box *to, const struct box *from) {
  *to = *from;
  to->tag = 0;
}

int box_width(struct box b) { return b.high.x - b.low.x; }

bool divide(unsigned a, unsigned b, unsigned *quotient) {
  if (b == 0) return false;
  *quotient = a / b;
  return true;
}

void add_twice(int *restrict total, const int *restrict step) {
  *total += *step;
  *total += *step;
}

void set_length(struct header *h, unsigned length) {
  h->length = length;
  h->urgent = 1;
}

unsigned read_be16(const uint8_t *bytes) { return bytes[0] << 8 | bytes[1]; }

uint32_t float_bits(float f) {
  uint32_t bits;
  memcpy(&bits, &f, sizeof bits);
  return bits;
}

bool push(struct stack *s, int item) {
  if (s->top >= 16) return false;
  s->items[s->top++] = item;
  return true;
}

int days_in(unsigned month) {
  static const int days[12] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  return month < 12 ? days[month] : 0;
}

int calculate(char op, int a, int b) {
  switch (op) {
  case '+': return a + b;
  case '-': return a - b;
  case '&': return a & b;
  default: report(op); return 0;
  }
}

struct node *prepend(struct node *list, int key) {
  struct node *made = malloc(sizeof *made);
  if (!made) return NULL;
  made->next = list;
  made->key = key;
  return made;
}

void pop(struct node **list) {
  struct node *first = *list;
  if (first) {
    *list = first->next;
    free(first);
  }
}

int parse_or(const char *text, int otherwise) {
  int value;
  return parse(text, &value) ? value : otherwise;
}

int notify(int (*handler)(int), int event) {
  counter++;
  return handler ? handler(event) : -1;
}

size_t length_of(const char *text) {
  const char *end = text;
  while (*end) end++;
  return end - text;
}

int sum(const int *items, size_t count) {
  int total = 0;
  for (size_t i = 0; i < count; i++) total += items[i];
  return total;
}

const struct node *find(const struct node *list, int key) {
  while (list && list->key != key) list = list->next;
  return list;
}
