#include "app/cli/self_description.h"

#include <QRegularExpression>

namespace flowsieve::cli {

namespace {

struct DeclaredOption
{
    QStringList names; ///< With their dashes. An argument has one name, without any.
    QString value;     ///< What it takes, as the help shows it; empty for a flag.
    QString help;
    QStringList choices;

    bool isArgument() const { return !names.first().startsWith(u'-'); }
};

struct DeclaredVerb
{
    QString name;
    QString help;
    std::vector<DeclaredOption> options;
};

DeclaredOption declared(const CLI::Option& option)
{
    // CLI11 shows choices as TYPE:{a,b}, and a parameter as a|b.
    static const QRegularExpression listed(QStringLiteral(R"(\{(.*)\}|^([\w-]+\|[\w|-]+)$)"));
    const QString type = QString::fromStdString(option.get_type_name());
    const QRegularExpressionMatch match = listed.match(type);
    const QStringList choices =
        match.captured(match.lastCapturedIndex()).replace(u'|', u',').split(u',', Qt::SkipEmptyParts);
    const QString value =
        choices.isEmpty() ? type.section(u':', 0, type.endsWith(u':') ? -2 : -1) : choices.join(u'|');
    return {QString::fromStdString(option.get_name(false, true)).split(u','),
            option.get_items_expected_max() == 0 ? QString() : value,
            QString::fromStdString(option.get_description()), choices};
}

std::vector<DeclaredVerb> declaredVerbs(const CLI::App& program)
{
    std::vector<DeclaredVerb> verbs;
    for (const CLI::App* verb :
         program.get_subcommands([](const CLI::App* one) { return !one->get_group().empty(); })) {
        verbs.push_back(
            {QString::fromStdString(verb->get_name()), QString::fromStdString(verb->get_description())});
        for (const CLI::Option* option : verb->get_options())
            verbs.back().options.push_back(declared(*option));
    }
    return verbs;
}

QString roffText(QString text)
{
    return "\\&"
           + text.replace(u'\\', QLatin1String("\\e"))
                 .replace(u'-', QLatin1String("\\-"))
                 .replace(u'\'', QLatin1String("\\(aq"));
}

/// For the inside of single quotes, in which _arguments gives brackets and colons a meaning.
QString zshText(QString text)
{
    static const QRegularExpression special(QStringLiteral(R"(([\[\]:\\]))"));
    return text.replace(special, QStringLiteral(R"(\\1)")).replace(u'\'', QLatin1String(R"('\'')"));
}

QString zshSpecification(const QString& name, const DeclaredOption& option)
{
    const QString action = option.choices.isEmpty() ? "_files" : u'(' + option.choices.join(u' ') + u')';
    if (option.isArgument())
        return QStringLiteral("'*:%1:%2'").arg(name, action);
    const QString value = option.value.isEmpty() ? QString() : u':' + zshText(option.value) + u':' + action;
    return QStringLiteral("'*%1[%2]%3'").arg(name, zshText(option.help), value);
}

} // namespace

QString manualPage(const CLI::App& program)
{
    QStringList lines{QStringLiteral(".TH FLOWSIEVE-CLI 1 \"\" \"FlowSieve %1\"\n.nh\n.ad l")
                          .arg(QLatin1String(FLOWSIEVE_VERSION)),
                      ".SH NAME\nflowsieve\\-cli \\- find the unusual in network traffic",
                      ".SH SYNOPSIS\n.B flowsieve\\-cli\n.IR VERB \" [\" OPTION \"...] \" ARGUMENT ...",
                      ".SH DESCRIPTION",
                      roffText(QString::fromStdString(program.get_description())),
                      "Results go to standard output, and progress and notes to standard error."};
    for (const DeclaredVerb& verb : declaredVerbs(program)) {
        lines << ".SH " + verb.name.toUpper() << roffText(verb.help);
        for (const DeclaredOption& option : verb.options) {
            lines << ".TP" << "\\fB" + roffText(option.names.join(u", ")) + "\\fR " + roffText(option.value)
                  << roffText(option.help);
        }
    }
    lines << ".SH EXIT STATUS\n0 when done, 1 for bad input or a failure, and 2 for wrong usage."
          << ".SH SEE ALSO\n.BR flowsieve (1),\nand the manual in\n.IR /usr/share/doc/flowsieve/ .";
    return lines.join(u'\n');
}

QString bashCompletion(const CLI::App& program)
{
    QStringList names;
    QString cases;
    const auto offer = [&](const QString& pattern, const QStringList& words) {
        cases += QStringLiteral("    %1) words='%2' ;;\n").arg(pattern, words.join(u' '));
    };
    for (const DeclaredVerb& verb : declaredVerbs(program)) {
        names << verb.name;
        QStringList options;
        for (const DeclaredOption& option : verb.options) {
            if (!option.choices.isEmpty())
                offer(verb.name + u'/'
                          + (option.isArgument() ? verb.name + "/[!-]*" : option.names.last() + "/*"),
                      option.choices);
            if (!option.isArgument())
                options += option.names;
        }
        offer(verb.name + "/*/-*", options);
    }
    return QStringLiteral(R"(_flowsieve_cli() {
    local words=
    case ${COMP_WORDS[1]}/$3/${2:- } in
%1    esac
    ((COMP_CWORD > 1)) || words='%2 --help --version'
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _flowsieve_cli flowsieve-cli)")
        .arg(cases, names.join(u' '));
}

QString zshCompletion(const CLI::App& program)
{
    QStringList names;
    QString cases;
    for (const DeclaredVerb& verb : declaredVerbs(program)) {
        names << QStringLiteral("'%1:%2'").arg(verb.name, zshText(verb.help));
        QStringList specifications;
        QString arguments;
        for (const DeclaredOption& option : verb.options) {
            for (const QString& name : option.names)
                (option.isArgument() ? arguments : specifications.emplace_back()) =
                    zshSpecification(name, option);
        }
        cases += QStringLiteral("%1) _arguments %2 %3 ;;\n")
                     .arg(verb.name, specifications.join(u" \\\n    "), arguments);
    }
    return QStringLiteral(R"(#compdef flowsieve-cli
if ((CURRENT == 2)); then
    local -a verbs=(%1)
    _describe verb verbs
    return
fi
shift words
((CURRENT--))
case $words[1] in
%2esac)")
        .arg(names.join(u' '), cases);
}

} // namespace flowsieve::cli
