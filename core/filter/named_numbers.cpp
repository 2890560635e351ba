#include "core/filter/named_numbers.h"

#include "core/base/tr.h"
#include "core/capture/protocol_names.h"

#include <QRegularExpression>

#include <cmath>

namespace flowsieve::filtering {

namespace {

using Codes = std::vector<Interval<double>>;

/// One for each bit, the lowest first.
QStringList tcpFlagWords()
{
    QStringList words;
    for (int bit = 0; bit < 8; ++bit)
        words.append(QString::fromStdString(capture::tcpFlagNames(std::uint8_t(1 << bit))));
    return words;
}

qsizetype indexOfWord(const QStringList& words, const QString& word)
{
    const auto found = std::ranges::find_if(
        words, [&](const QString& known) { return known.compare(word, Qt::CaseInsensitive) == 0; });
    return found == words.end() ? -1 : found - words.begin();
}

std::optional<int> tcpFlagsNamed(const QString& name)
{
    static const QRegularExpression separators(QStringLiteral("[ ,+|/_-]+"));
    if (name.compare(u"none", Qt::CaseInsensitive) == 0)
        return 0;
    int flags = 0;
    for (const QString& word : name.split(separators)) {
        const qsizetype bit = indexOfWord(tcpFlagWords(), word);
        if (bit < 0)
            return std::nullopt;
        flags |= 1 << bit;
    }
    return flags;
}

void addCarried(Codes& codes, qsizetype carrier, qsizetype service)
{
    if (const std::optional<double> cell = capture::applicationCell(int(carrier), int(service)))
        codes.push_back({*cell, *cell});
}

/// By itself, with whatever it carries, and on whatever carries it.
void addApplication(Codes& codes, qsizetype number)
{
    codes.push_back({double(number), std::nextafter(double(number + 1), 0.0)});
    for (qsizetype carrier = 0; carrier < capture::applicationNames().size(); ++carrier)
        addCarried(codes, carrier, number);
}

Codes applicationsNamed(const QString& name)
{
    const QStringList& names = capture::applicationNames();
    Codes codes;
    if (const qsizetype number = indexOfWord(names, name); number >= 0)
        addApplication(codes, number);
    const qsizetype carrier = indexOfWord(names, name.section(u'.', 0, 0));
    const qsizetype service = indexOfWord(names, name.section(u'.', 1));
    if (carrier >= 0 && service >= 0)
        addCarried(codes, carrier, service);
    return codes;
}

} // namespace

std::vector<NamedNumber> namedNumbersOf(const FilterField& field)
{
    if (field.kind == FilterField::Flag)
        return {{"yes", 1}, {"no", 0}, {"true", 1}, {"false", 0}};
    if (field.kind == FilterField::Truth)
        return {{"attack", 1}, {"benign", 0}};
    std::vector<NamedNumber> named;
    if (field.meaning == Meaning::Protocol) {
        for (const auto& [number, name] : capture::ipProtocolNames())
            named.push_back({QByteArray(name).toLower().toStdString(), number});
    }
    return named;
}

bool holdsCodes(const FilterField& field)
{
    return capture::holdsApplications(field.name) || capture::holdsTcpFlags(field.name);
}

std::vector<Interval<double>> codesNamed(const QString& name, const FilterField& field)
{
    if (capture::holdsApplications(field.name))
        return applicationsNamed(name);
    const std::optional<int> flags = capture::holdsTcpFlags(field.name) ? tcpFlagsNamed(name) : std::nullopt;
    return flags ? Codes{{double(*flags), double(*flags)}} : Codes();
}

std::vector<Interval<double>> codesContaining(const QString& part, const FilterField& field)
{
    Codes codes;
    if (capture::holdsApplications(field.name)) {
        for (qsizetype number = 0; number < capture::applicationNames().size(); ++number) {
            if (capture::applicationNames()[number].contains(part, Qt::CaseInsensitive))
                addApplication(codes, number);
        }
    } else if (capture::holdsTcpFlags(field.name)) {
        const int wanted = tcpFlagsNamed(part).value_or(0);
        for (int flags = 0; wanted != 0 && flags <= 0xff; ++flags) {
            if ((flags & wanted) == wanted)
                codes.push_back({double(flags), double(flags)});
        }
    }
    return codes;
}

QStringList namesOfNumbers(const FilterField& field)
{
    if (capture::holdsApplications(field.name))
        return capture::applicationNames();
    if (capture::holdsTcpFlags(field.name))
        return tcpFlagWords() << "none";
    QStringList names;
    std::set<int> named;
    for (const auto& [name, number] : namedNumbersOf(field)) {
        if (named.insert(number).second)
            names.append(QString::fromStdString(name));
    }
    return names;
}

QString numberOrNameText(const FilterField& field)
{
    if (capture::holdsApplications(field.name))
        return Tr::tr("a number, or an application such as TLS");
    if (capture::holdsTcpFlags(field.name))
        return Tr::tr("a number, or flags such as SYN+ACK");
    return field.meaning == Meaning::Protocol ? Tr::tr("a number, or a protocol such as tcp")
                                              : Tr::tr("a number");
}

} // namespace flowsieve::filtering
