#include "core/ingest/roles.h"

#include "core/ingest/role_inference.h"

#include <QSet>

#include <algorithm>
#include <set>

namespace flowsieve {

namespace {

/// Which columns FlowSieve itself added to a file that it exported: all from "score, flagged" or "file, line"
/// on.
std::vector<bool> exportedColumns(const QStringList& header)
{
    const QStringList ours{"score", "flagged", "file", "line", "fold", "verdict"};
    QStringList keys;
    for (const QString& name : header) // an export of an export renames the first one's columns
        keys.append(nameKey(name.startsWith(u"input_") ? name.sliced(6) : name));
    const bool scored = keys.contains(u"score") && keys.contains(u"flagged");

    std::vector<bool> exported;
    bool afterInput = false;
    bool inputSeen = false;
    for (qsizetype position = 0; position < keys.size(); ++position) {
        const QStringList pair = keys.mid(position, 2);
        afterInput |= inputSeen && (pair == ours.mid(0, 2) || pair == ours.mid(2, 2));
        exported.push_back(afterInput || (scored && ours.contains(keys[position])));
        inputSeen |= !exported.back();
    }
    return exported;
}

/// A meaning stays with a column only while the column is stored as code after ingest expects.
Field withRole(const Field& field, Role role)
{
    const Field changed{field.name, role, field.meaning};
    const bool isTime = field.meaning == Meaning::Start || field.meaning == Meaning::End;
    const bool isPort = field.meaning == Meaning::SourcePort || field.meaning == Meaning::TargetPort;
    const bool describes = role == Role::Number || role == Role::Category || role == Role::Identifier;
    const bool keeps =
        isTime ? role == Role::Time : describes && (isPort || changed.storage() == field.storage());
    return keeps ? changed : Field{field.name, role};
}

} // namespace

QStringList distinctNames(const Layout& layout)
{
    QStringList names;
    QSet<QString> taken;
    for (const QString& given : layout.names) {
        const QString base = given.isEmpty() ? QStringLiteral("Column %1").arg(names.size() + 1) : given;
        QString name = base;
        for (int repeat = 1; taken.contains(name.toCaseFolded()); ++repeat)
            name = base + u'.' + QString::number(repeat);
        taken.insert(name.toCaseFolded());
        names.append(name);
    }
    return names;
}

std::optional<std::size_t> positionOf(const QString& name, const QStringList& header, const Dialect* dialect)
{
    auto found = std::ranges::find(header, name);
    if (found == header.end())
        found = std::ranges::find_if(header, [&](const QString& other) { return sameName(name, other); });
    if (const DialectColumn* column = dialect ? dialect->find(name) : nullptr;
        column && found == header.end())
        found = std::ranges::find(header, column, [&](const QString& other) { return dialect->find(other); });
    return found == header.end() ? std::nullopt : std::optional<std::size_t>(found - header.begin());
}

Roles::Roles(const Layout& layout, const Sample& sample, const Dialect& commonNames)
    : m_dialect(layout.dialect)
    , m_header(distinctNames(layout))
    , m_foreign(m_header.size())
{
    const std::vector<bool> exported = exportedColumns(m_header);
    QSet<const DialectColumn*> used;
    std::vector<std::size_t> rest;
    for (const QString& name : std::as_const(m_header)) {
        const std::size_t position = m_fields.size();
        const QString& given = layout.names[qsizetype(position)];
        Field& field = m_fields.emplace_back(Field{name});
        if (exported[position] || (!given.isEmpty() && given != name))
            continue;
        const DialectColumn* column = m_dialect ? m_dialect->find(name) : nullptr;
        const bool single =
            column && (column->field.role == Role::Label || column->field.role == Role::Class);
        if (!column || used.contains(column) || (single && has(column->field.role))) {
            rest.push_back(position);
            continue;
        }
        used.insert(column);
        field = {name, column->field.role,
                 has(column->field.meaning) ? Meaning::None : column->field.meaning};
    }
    inferRest(rest, layout, sample, commonNames);
}

Roles::Roles(std::vector<Field> fields)
    : m_fields(std::move(fields))
    , m_foreign(m_fields.size())
{
    for (const Field& field : m_fields)
        m_header.append(field.name);
}

void Roles::inferRest(const std::vector<std::size_t>& positions, const Layout& layout, const Sample& sample,
                      const Dialect& commonNames)
{
    const bool isLabelled = has(Role::Label) || std::ranges::any_of(m_header, [&](const QString& name) {
                                const DialectColumn* common = commonNames.find(name);
                                return common && common->field.role == Role::Label;
                            });
    // A few strangers in a known format are somebody's additions. With many, it is a table of its own.
    const bool onlyAdditions = m_dialect && 4 * positions.size() <= m_fields.size();
    const bool hasHeader = std::ranges::any_of(layout.names, std::not_fn(&QString::isEmpty));

    std::vector<std::size_t> labels;
    for (const std::size_t position : positions) {
        const QString& given = layout.names[qsizetype(position)];
        Field field = inferField({.name = m_fields[position].name,
                                  .cells = sample.column(position),
                                  .unnamed = hasHeader && given.isEmpty(),
                                  .nominal = layout.nominal.contains(given),
                                  .isLast = position == positions.back(),
                                  .isLabelled = isLabelled},
                                 commonNames);
        if (field.role == Role::Time && field.meaning == Meaning::None)
            field.meaning = Meaning::Start;
        if (has(field.meaning))
            field.meaning = Meaning::None;

        if (field.role == Role::Label)
            labels.push_back(position);
        else if (field.isFeature() && onlyAdditions)
            m_foreign[position] = true;
        else
            m_fields[position] = field;
    }
    chooseLabels(labels, sample);
}

/// The label is the candidate so named, or with benign rows, or the fewest values. The class is one with
/// words.
void Roles::chooseLabels(std::vector<std::size_t> candidates, const Sample& sample)
{
    const auto rank = [&](std::size_t position) {
        const std::set<std::string_view> values(sample.column(position).begin(),
                                                sample.column(position).end());
        const auto isBenign = [](std::string_view value) {
            return LabelRules().understand(value) == Label::Benign;
        };
        return std::tuple(nameKey(m_fields[position].name) != u"label",
                          std::ranges::none_of(values, isBenign), values.size());
    };
    if (!has(Role::Label) && !candidates.empty()) {
        const auto best = std::ranges::min_element(candidates, {}, rank);
        m_fields[*best].role = Role::Label;
        candidates.erase(best);
    }
    for (const std::size_t position : candidates) {
        if (!has(Role::Class) && !holdsNumbers(sample.column(position)))
            m_fields[position].role = Role::Class;
    }
}

void Roles::apply(const std::vector<Field>& knownFields)
{
    for (const Field& known : knownFields) {
        const std::optional<std::size_t> position = positionOf(known.name, m_header, m_dialect);
        // Two known names may be spellings of one column. The one that the file itself uses keeps it.
        if (position
            && (m_header[qsizetype(*position)] == known.name
                || std::ranges::count(knownFields, m_header[qsizetype(*position)], &Field::name) == 0)) {
            // A model knows its columns' roles only. What they mean is still needed for context.
            const Field own{known.name, m_fields[*position].role, m_fields[*position].meaning};
            set(*position, known.meaning == Meaning::None ? withRole(own, known.role) : known);
        }
    }
}

QStringList Roles::apply(const ImportChoices& choices)
{
    QStringList lacking;
    const auto choose = [&](const QString& name, Role role) {
        if (const std::optional<std::size_t> position = positionOf(name, m_header, m_dialect))
            set(*position, withRole(m_fields[*position], role));
        else
            lacking.append(name);
    };
    for (const auto [name, role] : choices.roles.asKeyValueRange())
        choose(name, role);
    if (!choices.labelColumn.isEmpty())
        choose(choices.labelColumn, Role::Label);
    return lacking;
}

QStringList Roles::foreignColumns() const
{
    QStringList names;
    for (std::size_t position = 0; position < m_fields.size(); ++position) {
        if (m_foreign[position])
            names.append(m_fields[position].name);
    }
    return names;
}

void Roles::set(std::size_t position, const Field& field)
{
    for (Field& other : m_fields) {
        if (other.role == field.role && (field.role == Role::Label || field.role == Role::Class))
            other.role = Role::Ignored;
        if (other.meaning == field.meaning)
            other.meaning = Meaning::None;
    }
    m_fields[position] = field;
    m_foreign[position] = false;
}

bool Roles::has(Role role) const
{
    return std::ranges::count(m_fields, role, &Field::role) > 0;
}

bool Roles::has(Meaning meaning) const
{
    return std::ranges::count(m_fields, meaning, &Field::meaning) > 0;
}

} // namespace flowsieve
