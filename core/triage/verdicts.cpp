#include "core/triage/verdicts.h"

#include "core/base/number_text.h"
#include "core/base/random.h"
#include "core/base/tr.h"

#include <algorithm>
#include <bit>

namespace flowsieve {

QString verdictTitle(Verdict verdict)
{
    const QStringList titles{{}, Tr::tr("Attack"), Tr::tr("Benign"), Tr::tr("Unsure")};
    return titles[static_cast<int>(verdict)];
}

VerdictSheet::VerdictSheet(std::size_t rowCount, std::span<const JudgedRows> judged)
    : m_codes(rowCount)
{
    apply(judged);
}

void VerdictSheet::apply(std::span<const JudgedRows> changes)
{
    for (const JudgedRows& change : changes) {
        const auto code = static_cast<std::uint32_t>(std::ranges::find(m_judgements, change.judgement)
                                                     - m_judgements.begin());
        if (code == m_judgements.size())
            m_judgements.push_back(change.judgement);
        for (const Row row : change.rows)
            m_codes.at(row) = code;
    }
}

std::vector<JudgedRows> VerdictSheet::standingOf(std::span<const Row> rows) const
{
    std::vector<JudgedRows> standing;
    standing.reserve(m_judgements.size());
    for (const Judgement& judgement : m_judgements)
        standing.push_back({judgement});
    for (const Row row : rows)
        standing[m_codes[row]].rows.push_back(row);
    std::erase_if(standing, [](const JudgedRows& judged) { return judged.rows.empty(); });
    std::ranges::stable_sort(standing, std::greater(),
                             [](const JudgedRows& judged) { return judged.rows.size(); });
    return standing;
}

TextCells VerdictSheet::cells(const std::function<QString(const Judgement&)>& textOf) const
{
    TextCells texts;
    std::vector<TextCells::Code> levels;
    levels.reserve(m_judgements.size());
    for (const Judgement& judgement : m_judgements)
        levels.push_back(texts.intern(textOf(judgement).toStdString()));
    for (const std::uint32_t code : m_codes)
        texts.pushCode(levels[code]);
    return texts;
}

std::vector<std::uint64_t> flowIdentities(const Table& table)
{
    // A cell counts the same whether its column was read as numbers or as text.
    const auto hashOfNumber = [](double number) {
        return qIsNaN(number) ? stableHash({}) : std::bit_cast<std::uint64_t>(number + 0.0);
    };
    std::vector<std::uint64_t> identities(table.rowCount());
    std::ranges::transform(table.lines, identities.begin(), [](std::int64_t line) { return mix(0, line); });
    for (const Column& column : table.columns) {
        if (column.field.role == Role::Context) // it depends on what else was read
            continue;
        std::vector<std::uint64_t> levels;
        for (const std::string_view level : column.text.levels()) {
            const std::optional<double> number = parseNumber(level);
            levels.push_back(number ? hashOfNumber(*number) : stableHash(level));
        }
        for (std::size_t row = 0; row < identities.size(); ++row) {
            identities[row] = mix(identities[row], levels.empty() ? hashOfNumber(column.numbers[row])
                                                                  : levels[column.text.codes()[row]]);
        }
    }
    return identities;
}

} // namespace flowsieve
