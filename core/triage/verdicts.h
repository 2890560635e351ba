// What an analyst has decided about flows.
#pragma once

#include "core/table/table.h"

#include <functional>

namespace flowsieve {

enum class Verdict : std::uint8_t { None, Attack, Benign, Unsure };
inline constexpr EnumNames<Verdict, 4> verdictNames{{"none", "attack", "benign", "unsure"}};

/// Translated; empty for None.
QString verdictTitle(Verdict verdict);

struct Judgement
{
    Verdict verdict = Verdict::None;
    QString note;

    bool operator==(const Judgement&) const = default;
};

/// Rows of one data set that have the same verdict and note.
struct JudgedRows
{
    Judgement judgement;
    Rows rows;

    bool operator==(const JudgedRows&) const = default;
};

/// The judgement of every row of a data set, in four bytes a row.
class VerdictSheet
{
public:
    explicit VerdictSheet(std::size_t rowCount, std::span<const JudgedRows> judged = {});

    const Judgement& operator[](Row row) const { return m_judgements[m_codes[row]]; }

    void apply(std::span<const JudgedRows> changes);

    /// How these rows stand, the commonest judgement first. Applying it undoes any later change to them.
    std::vector<JudgedRows> standingOf(std::span<const Row> rows) const;

    /// Some text for each row, such as the name of its verdict.
    TextCells cells(const std::function<QString(const Judgement&)>& textOf) const;

private:
    std::vector<std::uint32_t> m_codes;
    std::vector<Judgement> m_judgements{1};
};

/// One number for each row, made from its line and cells alone. A verdict is kept under it, and so is found
/// again when the file is scored or imported anew, under whatever name.
std::vector<std::uint64_t> flowIdentities(const Table& table);

} // namespace flowsieve
