#include "core/ingest/schema.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/ingest/roles.h"

#include <algorithm>

namespace flowsieve {

namespace {

QString listOf(QStringList names)
{
    constexpr qsizetype shown = 12;
    if (names.size() > shown + 1)
        names = names.first(shown) << Tr::tr("and %1 more").arg(names.size() - shown);
    return names.join(u", ");
}

/// The user's word counts most, then the file's own cells, then an earlier file or the dialect.
void settleSpelling(Schema& schema, const Layout& layout, const Sample& sample)
{
    Cells numbers;
    Cells times;
    for (const PlannedColumn& column : schema.columns) {
        const Cells& cells = sample.column(column.position);
        if (column.field.role == Role::Time)
            times.insert(times.end(), cells.begin(), cells.end());
        if (column.field.isFeature() || column.field.storage() == Storage::Numbers)
            numbers.insert(numbers.end(), cells.begin(), cells.end());
    }
    const std::optional<DecimalMark> mark = schema.choices.decimalMark || !schema.dialect
                                                ? schema.choices.decimalMark
                                                : schema.dialect->decimalMark;
    const NumberStyle ofFile = mark ? NumberStyle::with(*mark) : NumberStyle::shownBy(numbers);
    for (PlannedColumn& column : schema.columns) { // a spreadsheet may have converted only some columns
        const NumberStyle own = mark ? ofFile : NumberStyle::shownBy(sample.column(column.position));
        column.numbers = own.comma == NumberStyle::Unclear || own.comma == ofFile.comma ? ofFile : own;
        // No spreadsheet writes the other syntaxes. Seconds stay seconds as they grow from file to file.
        if (column.field.role == Role::Time && layout.syntax == Layout::Delimited
            && column.timeCount != TimeCount::Seconds)
            column.timeCount = timeCountShownBy(sample.column(column.position), column.numbers);
    }
    if (const std::optional<DateOrder> shown = dateOrderShownBy(times); shown && !schema.choices.dateOrder)
        schema.dateOrder = shown;
}

Schema planned(const QString& file, Roles roles, const Dialect* dialect, const Source& source)
{
    Schema schema{.file = file, .dialect = dialect, .header = roles.header()};
    const std::optional<ImportChoices> remembered = rememberedChoices(source.choicesFolder, schema.header);
    schema.remembered = remembered.has_value();
    schema.choices = remembered.value_or(ImportChoices()).overriddenBy(source.choices);

    roles.apply(remembered.value_or(ImportChoices()));
    roles.apply(source.knownFields);
    if (const QStringList lacking = roles.apply(source.choices);
        !lacking.isEmpty() && source.knownFields.empty()) {
        throw Error({file}, Tr::tr("There is no column “%1”. The columns are: %2.")
                                .arg(lacking.front(), schema.header.join(u", ")));
    }
    schema.foreignColumns = roles.foreignColumns();
    for (const Field& field : roles.fields()) {
        const DialectColumn* known = dialect ? dialect->find(field.name) : nullptr;
        schema.columns.push_back(
            {field, schema.columns.size(), known ? known->letterCase : LetterCase::Lower});
    }

    if (dialect)
        schema.labels = dialect->labels;
    const ImportChoices all = (dialect ? dialect->choices() : ImportChoices()).overriddenBy(schema.choices);
    schema.labels.benign = all.benignValues;
    const auto isFlagOfBenign = [](const Field& field) {
        return field.role == Role::Label && asksIfBenign(field.name);
    };
    if (all.benignValues.isEmpty() && std::ranges::any_of(roles.fields(), isFlagOfBenign))
        schema.labels.benign = {"1", "true", "yes", "t", "y"};
    schema.labels.attack = all.attackValues;
    schema.labels.unlabelled = all.unlabelledValues;
    schema.dateOrder = all.dateOrder;
    return schema;
}

Column storedAs(const Field& field, const Column& column, std::size_t rows)
{
    Column stored{field};
    for (std::size_t row = 0; row < rows; ++row) {
        std::string cell;
        column.appendCell(cell, row);
        if (field.storage() == Storage::Text)
            stored.text.push(cell);
        else
            stored.numbers.push_back(parseNumber(cell).value_or(qQNaN()));
    }
    return stored;
}

} // namespace

std::vector<Field> Schema::fields() const
{
    std::vector<Field> all(columns.size());
    std::ranges::transform(columns, all.begin(), &PlannedColumn::field);
    return all;
}

Schema Schema::plan(const QString& file, const Layout& layout, const Sample& sample, const Source& source,
                    const Dialects& dialects)
{
    Schema schema = planned(file, Roles(layout, sample, dialects.commonNames()), layout.dialect, source);
    settleSpelling(schema, layout, sample);
    return schema;
}

Schema Schema::plan(const QString& file, std::vector<Field> fields, const Source& source)
{
    return planned(file, Roles(std::move(fields)), nullptr, source);
}

void Schema::impose(Table& chunk) const
{
    for (const PlannedColumn& wanted : columns) {
        Column& column = chunk.columns[wanted.position];
        if (column.field.storage() != wanted.field.storage())
            column = storedAs(wanted.field, column, chunk.rowCount());
        column.field = wanted.field;
    }
}

Schema Schema::carriedTo(const Place& place, const Layout& layout, const Sample& sample) const
{
    Schema later = *this;
    QStringList unmatched = distinctNames(layout);
    QStringList lacking;
    for (qsizetype index = 0; index < header.size(); ++index) {
        if (const std::optional<std::size_t> position =
                positionOf(header[index], unmatched, layout.dialect)) {
            later.columns[index].position = *position;
            unmatched[qsizetype(*position)].clear();
        } else {
            lacking.append(header[index]);
        }
    }
    unmatched.removeAll(QString());
    if (!lacking.isEmpty() || !unmatched.isEmpty()) {
        QStringList sentences{Tr::tr("The columns differ from those at the start of %1.").arg(file)};
        if (!lacking.isEmpty())
            sentences.append(Tr::tr("Missing here: %1.").arg(listOf(lacking)));
        if (!unmatched.isEmpty())
            sentences.append(Tr::tr("Only here: %1.").arg(listOf(unmatched)));
        sentences.append(Tr::tr("Open them separately."));
        throw Error(place, sentences.join(u' '));
    }
    settleSpelling(later, layout, sample);
    return later;
}

} // namespace flowsieve
