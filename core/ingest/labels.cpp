#include "core/ingest/labels.h"

#include "core/ingest/input_limits.h"
#include "core/ingest/number_cells.h"

#include <algorithm>
#include <unordered_map>

namespace flowsieve {

namespace {

constexpr std::array benignWords{"benign",     "normal",       "benigntraffic", "normaltraffic",
                                 "legitimate", "legit",        "clean",         "nonattack",
                                 "noattack",   "nonmalicious", "notmalicious"};
constexpr std::array unlabelledWords{"",          "nolabel",    "unknown",        "background",
                                     "unlabeled", "unlabelled", "needmanuallabel"};
constexpr std::array noWords{"0", "false", "no", "f", "n"};
constexpr std::array yesWords{"1", "true", "yes", "t", "y"};

bool isAmong(const QString& key, std::span<const char* const> words)
{
    return std::ranges::any_of(words, [&](const char* word) { return key == QLatin1String(word); });
}

/// Without what formats wrap around a name: KDD's full stop, Argus's "flow=", and Python's b'…'.
QString readableName(std::string_view cell)
{
    QString name =
        printable(unguarded(unpadded(cell))).normalized(QString::NormalizationForm_KC).simplified();
    if (name.size() > 2 && name.startsWith(u"b'") && name.endsWith(u'\''))
        name = name.sliced(2).chopped(1);
    if (name.startsWith(u"flow=", Qt::CaseInsensitive))
        name.remove(0, 5);
    if (name.endsWith(u'.'))
        name.chop(1);
    return name.replace(QChar::ReplacementCharacter, u'-'); // CIC-IDS2017's dash is not UTF-8
}

QString keyOfValue(const QString& value)
{
    return labelKey(value.toStdString());
}

} // namespace

QString classNameOf(Label label, std::string_view labelCell, std::string_view classCell)
{
    for (const std::string_view cell : {classCell, labelCell}) {
        const QString key = labelKey(cell);
        const bool says = !key.isEmpty() && !isAmong(key, noWords) && !isAmong(key, yesWords);
        if (label == Label::Benign ? namesBenign(cell) : says && !namesBenign(cell))
            return readableName(cell);
    }
    return label == Label::Benign ? QStringLiteral("Benign") : QStringLiteral("Attack");
}

QString labelKey(std::string_view cell)
{
    return QString::fromStdString(levelOf(readableName(cell).toStdString(), {}));
}

const Column* labelColumnOf(const Table& table)
{
    const Column* labels = table.find(Role::Label);
    return labels ? labels : table.find(Role::Class);
}

bool namesBenign(std::string_view cell)
{
    return isAmong(nameKey(readableName(cell)), benignWords);
}

bool asksIfBenign(const QString& column)
{
    const QString key = nameKey(column);
    return isAmong(key.startsWith(u"is") ? key.sliced(2) : key, benignWords);
}

Label LabelRules::understand(std::string_view cell) const
{
    const QString key = labelKey(cell);
    const auto isThis = [&](const QString& value) { return keyOfValue(value) == key; };
    if (std::ranges::any_of(benign, isThis))
        return Label::Benign;
    if (std::ranges::any_of(attack, isThis))
        return Label::Attack;
    if (std::ranges::any_of(unlabelled, isThis))
        return Label::Unknown;

    if (isAmong(key, noWords)) {
        const auto saysYes = [](const QString& value) { return isAmong(keyOfValue(value), yesWords); };
        return std::ranges::any_of(benign, saysYes) ? Label::Attack : Label::Benign;
    }
    if (namesBenign(cell))
        return Label::Benign;
    if (attackPattern && key.contains(*attackPattern))
        return Label::Attack;
    if (benignPattern && key.contains(*benignPattern))
        return Label::Benign;
    return attackPattern || isAmong(nameKey(key), unlabelledWords) ? Label::Unknown : Label::Attack;
}

void Labeller::label(Table& chunk, const LabelRules& rules, Tally& tally)
{
    const Column* classColumn = chunk.find(Role::Class);
    const Column* labelColumn = labelColumnOf(chunk);
    if (!classColumn)
        classColumn = labelColumn;

    struct Outcome
    {
        Label label;
        std::size_t index;
        TextCells::Code code;
    };
    const auto outcomeOf = [&](std::size_t row) -> Outcome {
        const Label label = labelColumn ? rules.understand(labelColumn->text[row]) : Label::Unknown;
        if (label == Label::Unknown)
            return {label, 0, chunk.classes.intern({})};
        const std::size_t index =
            classFor(label, classNameOf(label, labelColumn->text[row], classColumn->text[row]));
        return {label, index, chunk.classes.intern(m_classes[index].name.toStdString())};
    };

    std::unordered_map<std::uint64_t, Outcome> outcomes;
    for (std::size_t row = 0; row < chunk.lines.size(); ++row) {
        const std::uint64_t codes = labelColumn ? std::uint64_t(labelColumn->text.codes()[row]) << 32U
                                                      | classColumn->text.codes()[row]
                                                : 0;
        auto known = outcomes.find(codes);
        if (known == outcomes.end())
            known = outcomes.emplace(codes, outcomeOf(row)).first;
        const Outcome& outcome = known->second;
        chunk.labels.push_back(outcome.label);
        chunk.classes.pushCode(outcome.code);
        if (outcome.index >= limits::classes)
            tally.add(Finding::SurplusClass, chunk.lines[row], classColumn->text[row]);
    }
}

void Labeller::count(Table& chunk)
{
    struct Counted
    {
        std::size_t index;
        TextCells::Code code;
    };
    std::vector<std::array<std::optional<Counted>, 3>> known(chunk.classes.levels().size());
    TextCells classes;
    for (std::size_t row = 0; row < chunk.rowCount(); ++row) {
        const Label label = chunk.labels[row];
        std::optional<Counted>& counted = known[chunk.classes.codes()[row]][std::size_t(label)];
        if (!counted && label == Label::Unknown) {
            counted = {0, classes.intern({})};
        } else if (!counted) {
            const std::size_t index = classFor(label, toQString(chunk.classes[row]));
            counted = {index, classes.intern(m_classes[index].name.toStdString())};
        }
        classes.pushCode(counted->code);
        if (label != Label::Unknown)
            ++m_classes[counted->index].rows;
    }
    chunk.classes = std::move(classes);
}

std::vector<ClassCount> Labeller::classes() const
{
    std::vector<ClassCount> sorted = m_classes;
    std::erase_if(sorted, [](const ClassCount& entry) { return entry.rows == 0; });
    sortByRows(sorted);
    return sorted;
}

std::size_t Labeller::classFor(Label label, const QString& name)
{
    const auto keyOf = [&](const QString& text) { return std::pair(int(label), keyOfValue(text)); };
    const bool fits = m_classes.size() < limits::classes || m_indexOfClass.contains(keyOf(name));
    const QString kept = fits                     ? name
                         : label == Label::Benign ? QStringLiteral("Benign")
                                                  : QStringLiteral("Other");
    if (!m_indexOfClass.contains(keyOf(kept))) {
        m_indexOfClass.insert(keyOf(kept), m_classes.size());
        m_classes.push_back({kept, label});
    }
    return m_indexOfClass.value(keyOf(kept));
}

} // namespace flowsieve
