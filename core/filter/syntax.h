// The grammar of filters. It knows nothing of any table's fields.
#pragma once

#include "core/filter/tokens.h"

#include <optional>

namespace flowsieve::filtering {

// Within these, the SQL of any filter stays within SQLite's default limits.
inline constexpr qsizetype mostCharacters = 200'000;
inline constexpr int mostNesting = 32;
inline constexpr int mostComparisons = 500;
inline constexpr int mostValues = 5'000;

/// One value, or the range from `first` to `last`.
struct Item
{
    Token first;
    std::optional<Token> last;
};

/// "!=", "not in" and "is not empty" are the negations of these.
enum class Relation { Equal, In, Less, AtMost, Greater, AtLeast, Contains, Empty, Alone };

struct Comparison
{
    Token field;
    Token sign;
    Relation relation = Relation::Alone;
    std::vector<Item> items;
};

enum class Logic { Leaf, Not, All, Any };

template <typename Leaf>
struct Tree
{
    Logic logic = Logic::Leaf;
    std::vector<Tree> parts;
    Leaf leaf;
};

struct Syntax
{
    Tree<Comparison> root;
};

/// Throws a FilterError.
Syntax parseSyntax(const QString& text);

/// What could follow the start of a filter.
struct Expectation
{
    enum Kind { Nothing, Field, Sign, NegatedSign, Emptiness, Value, Connective };

    Kind kind = Nothing;
    Token field; ///< That of the last comparison.
};

Expectation expectationAfter(const QString& text);

} // namespace flowsieve::filtering
