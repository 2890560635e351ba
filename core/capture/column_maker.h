// Makes a table from records, a column at a time.
#pragma once

#include "core/capture/packet.h"
#include "core/capture/recent_map.h"

#include <functional>

namespace flowsieve::capture {

/// Where a row came from, and what it is known to be.
struct RowOrigin
{
    TextCells::Code file = 0;
    std::int64_t frame = 0;
    Marking marking;
};

template <typename Record>
class ColumnMaker
{
public:
    explicit ColumnMaker(std::span<const Record> records)
        : m_records(records)
    {}

    template <typename Get>
    void numbers(const Field& field, Get get)
    {
        std::vector<double>& cells = m_table.columns.emplace_back(Column{field}).numbers.plain();
        cells.reserve(m_records.size());
        for (const Record& record : m_records)
            cells.push_back(static_cast<double>(std::invoke(get, record)));
    }

    template <typename Get>
    void number(const char* name, Get get)
    {
        numbers({name, Role::Number}, get);
    }

    /// For text that hardly ever repeats.
    template <typename Get>
    void texts(const Field& field, Get get)
    {
        TextCells& cells = m_table.columns.emplace_back(Column{field}).text;
        for (const Record& record : m_records)
            cells.push(get(record));
    }

    /// For values that repeat, and so are seldom passed to `spell`.
    template <typename Get, typename Spell>
    void levels(const Field& field, Get get, Spell spell)
    {
        fill(m_table.columns.emplace_back(Column{field}).text, get, spell);
    }

    /// A category of whole numbers, empty where they are absent.
    template <typename Get>
    void category(const char* name, Get get, Meaning meaning = Meaning::None)
    {
        levels({name, Role::Category, meaning}, get,
               [](int value) { return value == absent ? std::string() : std::to_string(value); });
    }

    template <typename Get>
    Table finish(const Glossary& glossary, Get originOf) &&
    {
        for (const Record& record : m_records) {
            m_table.labels.push_back(originOf(record).marking.label);
            m_table.lines.push_back(originOf(record).frame);
        }
        const auto fileOf = [&](const Record& record) { return originOf(record).file; };
        fill(m_table.files, fileOf, [&](TextCells::Code code) { return glossary.files.levels()[code]; });
        const auto classOf = [&](const Record& record) {
            const Marking marking = originOf(record).marking;
            return marking.label == Label::Unknown ? absent : int(marking.className);
        };
        fill(m_table.classes, classOf,
             [&](int code) { return code == absent ? std::string_view() : glossary.classes.levels()[code]; });
        return std::move(m_table);
    }

private:
    template <typename Get, typename Spell>
    void fill(TextCells& cells, Get get, Spell spell) const
    {
        using Value = std::decay_t<std::invoke_result_t<Get, const Record&>>;
        struct Spelt
        {
            std::optional<Value> value;
            TextCells::Code code = 0;
        };
        std::array<Spelt, 256> cache{};
        const KeyHash hash;
        for (const Record& record : m_records) {
            const Value value = std::invoke(get, record);
            Spelt& entry = cache[hash(value) % cache.size()];
            if (entry.value != value)
                entry = {value, cells.intern(std::invoke(spell, value))};
            cells.pushCode(entry.code);
        }
    }

    std::span<const Record> m_records;
    Table m_table;
};

} // namespace flowsieve::capture
