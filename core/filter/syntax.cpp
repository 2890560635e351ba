#include "core/filter/syntax.h"

#include "core/filter/filter_error.h"

namespace flowsieve::filtering {

namespace {

using Node = Tree<Comparison>;

Node negation(Node node)
{
    Node negated{Logic::Not};
    negated.parts.push_back(std::move(node));
    return negated;
}

/// Recursive descent:
///
///     any        = all {"or" all}
///     all        = term {"and" term}
///     term       = "not" term | "(" any ")" | comparison
///     comparison = name [sign value | ["not"] "in" items | ["not"] "contains" value | "is" ["not"] "empty"]
///     items      = item | "{" item {[","] item} "}"
///     item       = value [".." value]
class Parser
{
public:
    explicit Parser(const QString& text)
    {
        if (text.size() > mostCharacters) {
            throw FilterError(Tr::tr("A filter may have %L1 characters.").arg(mostCharacters), mostCharacters,
                              text.size() - mostCharacters);
        }
        m_tokens = tokenise(text);
    }

    Node whole()
    {
        Node root = any(0);
        if (next().kind != Token::End)
            expected(Tr::tr("\"and\" or \"or\""));
        return root;
    }

    const Expectation& expectationAtEnd() const { return m_expectation; }

private:
    const Token& next() const { return m_tokens[m_at]; }

    bool take(std::initializer_list<QStringView> spellings)
    {
        const bool found = next().is(spellings);
        m_at += found ? 1 : 0;
        return found;
    }

    void mayFollow(Expectation::Kind kind)
    {
        if (next().kind == Token::End && m_expectation.kind == Expectation::Nothing)
            m_expectation = {kind, m_field};
    }

    [[noreturn]] void expected(const QString& what) const
    {
        if (next().kind == Token::Unclosed)
            next().refuse(Tr::tr("The closing quote is missing."));
        next().refuse(next().kind == Token::End ? Tr::tr("Expected %1, but the filter ends.").arg(what)
                                                : Tr::tr("Expected %1, not %2.").arg(what, next().shown()));
    }

    template <typename Part>
    Node joined(Logic logic, std::initializer_list<QStringView> connective, Part part)
    {
        Node node{logic};
        do {
            node.parts.push_back(part());
            mayFollow(Expectation::Connective);
        } while (take(connective));
        return node.parts.size() == 1 ? std::move(node.parts.front()) : std::move(node);
    }

    Node any(int depth)
    {
        return joined(Logic::Any, {u"or", u"||"},
                      [&] { return joined(Logic::All, {u"and", u"&&"}, [&] { return term(depth); }); });
    }

    Node term(int depth)
    {
        if (depth > mostNesting)
            next().refuse(Tr::tr("Parentheses and \"not\" may be nested %1 deep.").arg(mostNesting));
        if (take({u"not", u"!"}))
            return negation(term(depth + 1));
        if (!take({u"("}))
            return comparison();
        Node inner = any(depth + 1);
        if (!take({u")"}))
            expected(Tr::tr("\"and\", \"or\" or \")\""));
        return inner;
    }

    Node comparison()
    {
        mayFollow(Expectation::Field);
        if (!next().isNameOrValue())
            expected(Tr::tr("the name of a field"));
        if (++m_comparisons > mostComparisons) {
            next().refuse(
                Tr::tr("A filter may have %1 comparisons. Put values in a set, as in port in {22, 80}.")
                    .arg(mostComparisons));
        }
        m_field = m_tokens[m_at++];
        mayFollow(Expectation::Sign);

        Node node{.leaf = {m_field, next()}};
        const bool negated = relate(node.leaf);
        if (node.leaf.relation == Relation::In)
            node.leaf.items = items();
        else if (node.leaf.relation != Relation::Empty && node.leaf.relation != Relation::Alone)
            node.leaf.items = {{value()}};
        return negated ? negation(std::move(node)) : std::move(node);
    }

    /// Reads the relation, and returns whether it is negated.
    bool relate(Comparison& comparison)
    {
        const auto reads = [&](Relation relation, std::initializer_list<QStringView> spellings) {
            const bool found = take(spellings);
            comparison.relation = found ? relation : Relation::Alone;
            return found;
        };
        if (reads(Relation::Equal, {u"!=", u"<>", u"ne"}))
            return true;
        if (reads(Relation::Equal, {u"==", u"=", u"eq"}) || reads(Relation::Less, {u"<", u"lt"})
            || reads(Relation::AtMost, {u"<=", u"le"}) || reads(Relation::Greater, {u">", u"gt"})
            || reads(Relation::AtLeast, {u">=", u"ge"}))
            return false;

        const bool is = take({u"is"});
        const bool negated = take({u"not"});
        mayFollow(is ? Expectation::Emptiness : Expectation::NegatedSign);
        if (is) {
            if (!reads(Relation::Empty, {u"empty"}))
                expected(Tr::tr("\"empty\""));
        } else if (!reads(Relation::In, {u"in"}) && !reads(Relation::Contains, {u"contains"})) {
            if (negated)
                expected(Tr::tr("\"in\" or \"contains\""));
            if (next().kind != Token::End && !next().is({u"and", u"&&", u"or", u"||", u")"}))
                expected(Tr::tr("a comparison such as ==, >, \"in\" or \"contains\""));
        }
        return negated;
    }

    std::vector<Item> items()
    {
        const QStringView closing = take({u"{"}) ? u"}" : take({u"("}) ? u")" : take({u"["}) ? u"]" : u"";
        std::vector<Item> all{item()};
        while (!closing.isEmpty()) {
            const bool comma = take({u","});
            if (take({closing}))
                break;
            if (!comma && !next().isNameOrValue()) {
                mayFollow(Expectation::Value);
                expected(Tr::tr("another value or \"%1\"").arg(closing));
            }
            all.push_back(item());
        }
        return all;
    }

    Item item()
    {
        Item read{value()};
        if (take({u".."}))
            read.last = value();
        return read;
    }

    Token value()
    {
        mayFollow(Expectation::Value);
        if (!next().isNameOrValue())
            expected(Tr::tr("a value"));
        if (++m_values > mostValues)
            next().refuse(Tr::tr("A filter may have %L1 values.").arg(mostValues));
        return m_tokens[m_at++];
    }

    std::vector<Token> m_tokens;
    std::size_t m_at = 0;
    int m_comparisons = 0;
    int m_values = 0;
    Token m_field;
    Expectation m_expectation;
};

} // namespace

Syntax parseSyntax(const QString& text)
{
    return {Parser(text).whole()};
}

Expectation expectationAfter(const QString& text)
{
    if (text.size() > mostCharacters)
        return {};
    Parser parser(text);
    try {
        parser.whole();
    } catch (const FilterError&) {
        return parser.expectationAtEnd(); // Nothing, if the mistake lies before the end
    }
    return parser.expectationAtEnd();
}

} // namespace flowsieve::filtering
