#include "core/ingest/schema.h"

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
void settleSpelling(Schema& schema, const Sample& sample)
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
    }
    if (const std::optional<DateOrder> shown = dateOrderShownBy(times); shown && !schema.choices.dateOrder)
        schema.dateOrder = shown;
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
    Schema schema{.file = file, .dialect = layout.dialect, .header = distinctNames(layout)};
    const std::optional<ImportChoices> remembered = rememberedChoices(source.choicesFolder, schema.header);
    schema.remembered = remembered.has_value();
    schema.choices = remembered.value_or(ImportChoices()).overriddenBy(source.choices);

    Roles roles(layout, sample, dialects.commonNames());
    roles.apply(remembered.value_or(ImportChoices()));
    roles.apply(source.knownFields);
    if (const QStringList lacking = roles.apply(source.choices);
        !lacking.isEmpty() && source.knownFields.empty()) {
        throw Error({file}, Tr::tr("There is no column “%1”. The columns are: %2.")
                                .arg(lacking.front(), schema.header.join(u", ")));
    }
    schema.foreignColumns = roles.foreignColumns();
    for (const Field& field : roles.fields()) {
        const DialectColumn* known = layout.dialect ? layout.dialect->find(field.name) : nullptr;
        schema.columns.push_back(
            {field, schema.columns.size(), known ? known->letterCase : LetterCase::Lower});
    }

    if (layout.dialect)
        schema.labels = layout.dialect->labels;
    const ImportChoices all =
        (layout.dialect ? layout.dialect->choices() : ImportChoices()).overriddenBy(schema.choices);
    schema.labels.benign = all.benignValues;
    const auto isFlagOfBenign = [](const Field& field) {
        return field.role == Role::Label && asksIfBenign(field.name);
    };
    if (all.benignValues.isEmpty() && std::ranges::any_of(roles.fields(), isFlagOfBenign))
        schema.labels.benign = {"1", "true", "yes", "t", "y"};
    schema.labels.attack = all.attackValues;
    schema.labels.unlabelled = all.unlabelledValues;
    schema.dateOrder = all.dateOrder;
    settleSpelling(schema, sample);
    return schema;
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
    settleSpelling(later, sample);
    return later;
}

} // namespace flowsieve
