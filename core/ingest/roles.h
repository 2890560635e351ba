// The field of each of a file's columns: from its dialect, by inference, from a model and from the user.
#pragma once

#include "core/ingest/sample.h"
#include "core/ingest/source.h"

namespace flowsieve {

/// The layout's names, with "Column 3" for a gap and "Name.1" for a repeat, as pandas would save it.
QStringList distinctNames(const Layout& layout);

/// Where `header` has the column called `name`, in that or another of the dialect's spellings.
std::optional<std::size_t> positionOf(const QString& name, const QStringList& header, const Dialect* dialect);

/// One field for each name of a header. At most one is the label, one the class, and each meaning is had
/// once.
class Roles
{
public:
    /// As the file itself suggests.
    Roles(const Layout& layout, const Sample& sample, const Dialect& commonNames);

    /// As a capture gives them.
    explicit Roles(std::vector<Field> fields);

    void apply(const std::vector<Field>& knownFields);

    /// Returns the names of the columns that the file lacks.
    QStringList apply(const ImportChoices& choices);

    const QStringList& header() const { return m_header; }
    const std::vector<Field>& fields() const { return m_fields; }

    /// The columns that are ignored only because the dialect does not know them.
    QStringList foreignColumns() const;

private:
    void inferRest(const std::vector<std::size_t>& positions, const Layout& layout, const Sample& sample,
                   const Dialect& commonNames);
    void chooseLabels(std::vector<std::size_t> candidates, const Sample& sample);
    void set(std::size_t position, const Field& field);
    bool has(Role role) const;
    bool has(Meaning meaning) const;

    const Dialect* m_dialect = nullptr;
    QStringList m_header;
    std::vector<Field> m_fields;
    std::vector<bool> m_foreign;
};

} // namespace flowsieve
