// From the text of a label and a class to what a row is known to be.
#pragma once

#include "core/ingest/import_summary.h"

#include <QHash>
#include <QRegularExpression>

namespace flowsieve {

/// What a dialect or a user says about label values, beyond the words that everybody uses.
struct LabelRules
{
    QStringList benign; ///< Whole values, in any letter case.
    QStringList attack;
    QStringList unlabelled;

    /// Looked for within a value. With a pattern for attacks, a value that matches neither is unlabelled.
    std::optional<QRegularExpression> benignPattern;
    std::optional<QRegularExpression> attackPattern;

    Label understand(std::string_view cell) const;
};

/// Equal for two spellings of one label or class, such as "DoS" and " dos.", or "1" and "1.0".
QString labelKey(std::string_view cell);

/// The label column or, without one, the class column. Null if there is neither.
const Column* labelColumnOf(const Table& table);

/// Whether the cell is a word such as "Benign" or "normal.".
bool namesBenign(std::string_view cell);

/// Whether a column's name is like "is_benign", so that true stands for a benign row.
bool asksIfBenign(const QString& column);

/// The class of a row with these cells: the first of them that is a name, or else "Benign" or "Attack".
QString classNameOf(Label label, std::string_view labelCell, std::string_view classCell);

/// Gives rows their labels and classes, and counts them. A class keeps the spelling it was first seen in.
class Labeller
{
public:
    /// Fills `labels` and `classes` from the chunk's label and class columns.
    void label(Table& chunk, const LabelRules& rules, Tally& tally);

    /// Counts a chunk's rows by class, wherever their labels came from.
    void count(Table& chunk);

    /// Largest first.
    std::vector<ClassCount> classes() const;

private:
    std::size_t classFor(Label label, const QString& name);

    std::vector<ClassCount> m_classes;
    QHash<std::pair<int, QString>, std::size_t> m_indexOfClass;
};

} // namespace flowsieve
