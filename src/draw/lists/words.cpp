#include "draw/lists/words.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <vector>

#include "base/ranges.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace coinwise::draw {
namespace {

constexpr std::size_t longest_label = 60;

constexpr std::string_view totals =
    "total totals subtotal grandtotal sum sumtotal totalentries totaltickets totalcount "
    "totalrows totale totaal summe gesamt gesamtsumme average";
constexpr std::string_view total_openings = "total totals subtotal gesamtergebnis";
constexpr std::string_view total_or_name = "suma sumatotal summa";
constexpr std::string_view subtotal_endings = "total subtotal sum count ergebnis";

constexpr std::string_view headings =
    "name names fullname firstname lastname surname username email emailaddress entrant entrants "
    "entries participant participants pupils students studentname timestamp student pupil player "
    "players member members tickets";
constexpr std::string_view heading_or_word =
    "attendee attendees nom noms prénom élève élèves vorname nachname namen schüler teilnehmer "
    "nombre nombres apellido apellidos alumno alumnos nome cognome naam voornaam achternaam "
    "navn namn nimi imię nazwisko jméno имя фамилия фио 氏名 名前 姓名 이름 customer customers "
    "employee employees guests people";
constexpr std::string_view holder_headings =
    "buyer purchaser owner holder soldto boughtby ticketholder dueño comprador titular käufer "
    "besitzer inhaber acheteur acquirente koper köpare покупатель";
constexpr std::string_view amount_headings =
    "score scores rating elo points rank ranking handicap skill mark marks age height weight time "
    "average punkte wertung puntos classement";

constexpr std::string_view summary_words =
    "total totals subtotal sum average averages avg mean median maximum minimum stdev stddev "
    "deviation totale totaal totaux totales summe gesamt gesamtsumme gesamtergebnis insgesamt "
    "durchschnitt gesamtdurchschnitt gruppendurchschnitt mittelwert moyenne somme promedio "
    "gemiddelde medelvärde gennemsnit gjennomsnitt keskiarvo yhteensä razem średnia průměr "
    "celkem összesen átlag toplam ortalama итого итог всего среднее сумма разом σύνολο 合計 合计 "
    "总计 總計 小計 小计 平均 全平均 総平均 平均分 합계 평균 variance";
constexpr std::string_view summary_or_name =
    "max min media média mediana count suma summa soma possible possibles posibles possíveis "
    "possibili mögliche mogelijke maximale highest lowest mode dev sd range";
constexpr std::string_view measures =
    "points point score scores marks grade punkte punktzahl puntos pontos punti punten general "
    "generale générale geral";
constexpr std::string_view summary_modifiers =
    "overall grand class group course column standard std all globale global général groupe "
    "classe grupo clase turma gruppo algemeen totaalgemiddelde ogólna общее общий section cohort "
    "year school students pupils participants quiz";
constexpr std::string_view fillers = "of the de du del des la da do della for";

// Rows below a header that describe its columns further, with their letters run together.
constexpr std::string_view legends =
    "outof answerkey correctanswer correctanswers duedate openendedresponse";
constexpr std::string_view legend_or_word = "date points marks weight weighting category key";

constexpr std::string_view trial_words = "test demo sample dummy example prueba teste prova zzdemo";
constexpr std::string_view roles =
    "student user pupil participant attendee account estudiante alumno usuario étudiant élève "
    "utilisateur aluno estudante studente";
constexpr std::string_view trial_roles =
    "teststudent testuser testteilnehmer testschüler testbenutzer testnutzer testcursist";

/// The last four letters of a text, in lower case, as one number.
constexpr std::uint32_t with_letter(std::uint32_t letters, char c) {
    return letters << 8U | static_cast<unsigned char>(c | ' ');
}

constexpr auto trial_stems = [] {
    constexpr std::string_view letters = "test demo samp dumm exam prue prov prev";
    std::array<std::uint32_t, 8> stems{};
    for (std::size_t i = 0; i < letters.size(); ++i) {
        if (letters[i] != ' ') stems[i / 5] = with_letter(stems[i / 5], letters[i]);
    }
    return stems;
}();

constexpr std::string_view vacancy_marks =
    "tbd tba tbc t.b.d. t.b.a. t.b.c. n/a n.n. n.a. xxx — – …";
constexpr std::string_view vacancies =
    "unassigned unsold notsold vacant unclaimed unallocated available reserved nobody none empty "
    "placeholder disponible disponibile disponível sinvender vacante invendu unverkauft onverkocht";
constexpr std::string_view vacancy_or_name =
    "free open spare blank void null unknown nan undefined libre livre libero frei leer offen vrij "
    "ledig vapaa wolny wolne volný szabad boş свободно свободен 空き 未定 未售 空";

constexpr std::string_view absences =
    "absent abs excused sick ill pending na dns dnf withdrawn withdrew cancelled canceled refunded "
    "abwesend krank abgemeldet ausente absente";

// Words of titles and notes, those that make one beside a number, and those that head a section.
constexpr std::string_view title_words =
    "raffle tombola lottery draw sweepstake giveaway list roster register entries entrants names "
    "participants attendees winners prizes confidential updated printed exported generated checked "
    "approved signed verified note notes continued liste verlosung auslosung teilnehmerliste "
    "klassenliste wichteln stand geprüft tirage loterie lista sorteo rifa sorteio lotteria loterij "
    "lijst lotteri arvonta loteria список розыгрыш 名簿 名单 명단";
constexpr std::string_view counted_words =
    "class year grade form group page row rows records people items found section period term week "
    "klasse gruppe seite classe groupe clase grupo curso turma klas groep класс";
constexpr std::string_view section_words =
    "reserves substitutes juniors seniors adults children boys girls staff guests volunteers late "
    "waiting waitlist standby absent withdrawn cancelled end secretsanta warteliste nachmeldungen "
    "suplentes remplaçants";
constexpr std::string_view sentence_words =
    "the by on to is are was be for at from with not if please will must all this";
constexpr std::string_view name_particles =
    "de la del los las da das do dos di du le van von der den ten ter bin binti ibn al el y e af";

bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
}

/// Every line of a long list is asked, so most words are turned away by their length and ends.
template <const std::string_view& Vocabulary>
bool among(std::string_view word) {
    static const std::vector<std::string_view> words = split(Vocabulary);
    static const auto outline = [](std::string_view one) {
        return (one.size() * 1024 + std::size_t{one.front() & 31U} * 32 + (one.back() & 31U)) %
               16384;
    };
    static const std::bitset<16384> outlines = [] {
        std::bitset<16384> all;
        for (const std::string_view one : words) all.set(outline(one));
        return all;
    }();
    return !word.empty() && outlines[outline(word)] && contains(words, word);
}

/// Whether the letters of `text`, run together, are a word of the vocabulary.
template <const std::string_view& Vocabulary>
bool letters_among(std::string_view text) {
    if (text.size() > 40) return false;
    std::string letters = lower_case(text);
    std::erase_if(letters, [](char c) { return !is_letter(c); });
    return among<Vocabulary>(letters);
}

/// Whether a word of `text` may be a trial's. Every line of a long list is asked, so this is quick.
bool hints_at_trial(std::string_view text) {
    std::uint32_t last_four = 0;
    for (const char c : text) {
        last_four = with_letter(last_four, c);
        if (contains(trial_stems, last_four)) return true;
    }
    return false;
}

bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

bool is_sentence(std::string_view text) {
    std::size_t small_words = 0;
    bool has_grammar = false;
    for (const std::string_view word : split(text)) {
        small_words += is_lower(word[0]) && !among<name_particles>(word) ? 1 : 0;
        has_grammar = has_grammar || among<sentence_words>(word);
    }
    return has_grammar ? small_words >= 2 : small_words >= 3 && !is_lower(text[0]);
}

/// As in "Spring 2026" or "3/2/26".
bool has_date(std::string_view text) {
    const auto words = split(text, " ,()");
    return any_of(words, [&](std::string_view word) {
        const bool is_year = word.size() == 4 && is_digits(word) && word.starts_with("20");
        return (is_year && words.size() > 1) ||
               (kind_of(word) == CellKind::figure && word.size() <= 10 &&
                split(word, "-/.").size() == 3);
    });
}

/// The words of a short text, in lower case.
std::vector<std::string> label_words(std::string_view text) {
    if (text.size() > longest_label) return {};
    std::string letters = is_ascii(text) ? lower_case(text) : fold(text);
    std::replace_if(letters.begin(), letters.end(), [](char c) { return !is_letter(c); }, ' ');
    const auto words = split(letters);
    return {words.begin(), words.end()};
}

}  // namespace

bool has_digit(std::string_view text) {
    return any_of(text, [](char c) { return is_digit(c); });
}

bool reads_as_total(std::string_view text) {
    return letters_among<totals>(text);
}

bool opens_as_total(std::string_view text) {
    const auto words = split(text, " \t:(");
    return reads_as_total(text) || letters_among<total_or_name>(text) ||
           (!words.empty() && letters_among<total_openings>(words.front())) ||
           lower_case(text).starts_with("grand total");
}

bool is_subtotal(std::string_view text, std::string_view above) {
    return text.starts_with(above) && text.substr(above.size()).starts_with(' ') &&
           letters_among<subtotal_endings>(text.substr(above.size()));
}

bool reads_as_heading(std::string_view text) {
    return !has_digit(text) && letters_among<headings>(text);
}

bool may_be_heading(std::string_view text) {
    return reads_as_heading(text) ||
           (!has_digit(text) && among<heading_or_word>(join(label_words(text), "")));
}

Summary summary_in(std::string_view text) {
    if (letters_among<legends>(text)) return Summary::phrase;
    if (letters_among<legend_or_word>(text)) return Summary::hint;
    std::size_t sure = 0;
    std::size_t unsure = 0;
    std::size_t measured = 0;
    std::size_t modified = 0;
    std::size_t other = 0;
    for (const std::string& word : label_words(text.substr(0, text.find(" (")))) {
        if (among<summary_words>(word)) {
            ++sure;
        } else if (among<summary_or_name>(word)) {
            ++unsure;
        } else if (among<measures>(word)) {
            ++measured;
        } else if (among<summary_modifiers>(word)) {
            ++modified;
        } else if (!among<fillers>(word)) {
            ++other;
        }
    }
    if (other > 0) {
        return sure > 0 && kind_of(text) != CellKind::email ? Summary::hint : Summary::none;
    }
    if (sure > 0) return sure + measured + modified > 1 ? Summary::phrase : Summary::word;
    if (unsure == 0) return Summary::none;
    return measured > 0 ? Summary::phrase : Summary::or_name;
}

bool is_marked_as_remark(std::string_view text) {
    if (text.size() < 3) return false;
    const auto is_between = [&](char left, char right) {
        return text.front() == left && text.back() == right;
    };
    return text.back() == ':' || text.starts_with("# ") || text.starts_with("// ") ||
           (is_between('(', ')') && text.find(')') + 1 == text.size()) || is_between('[', ']') ||
           ((is_between('-', '-') || is_between('=', '=') || is_between('*', '*')) &&
            text[0] == text[1]);
}

Odds remark_in(std::string_view text) {
    if (is_marked_as_remark(text)) return Odds::sure;
    const std::vector<std::string> words = label_words(text);
    const bool is_numbered = has_digit(text);
    if (text.ends_with(')') && words.size() > 1 && words.back().size() > 4 &&
        among<absences>(words.back())) {
        return Odds::sure;
    }
    if (text == "etc.") return Odds::sure;
    // A list of words may hold any word.
    if (kind_of(text) == CellKind::email ||
        (is_lower(text[0]) && text.find(' ') == std::string::npos)) {
        return Odds::none;
    }
    std::size_t telling = 0;
    std::size_t known = 0;
    for (const std::string& word : words) {
        const bool tells = among<title_words>(word) ||
                           (is_numbered ? among<counted_words>(word) : among<headings>(word));
        telling += tells ? 1 : 0;
        const bool is_filler = words.size() > 1 && (word.size() == 1 || among<fillers>(word));
        known += tells || is_filler || among<section_words>(word) ? 1 : 0;
    }
    if ((known == words.size() && telling > 0) ||
        (!is_numbered && among<section_words>(join(words, "")))) {
        return Odds::sure;
    }
    const bool may = telling > 0 || text.ends_with('?') || text.starts_with('*') ||
                     text.find(": ") != std::string::npos || is_sentence(text) || has_date(text);
    return may ? Odds::may : Odds::none;
}

Odds vacancy_in(std::string_view text) {
    if (text.empty()) return Odds::none;
    if (text.find_first_not_of("-_=?.*+ ") == std::string_view::npos) return Odds::sure;
    if (text.size() > 16 || has_digit(text)) return Odds::none;
    std::string letters = lower_case(text);
    if (among<vacancy_marks>(letters)) return Odds::sure;

    if (!is_ascii(text)) letters = fold(text);
    std::erase_if(letters, [](char c) { return !is_letter(c); });
    if (among<vacancies>(letters)) return is_lower(text[0]) ? Odds::may : Odds::sure;
    return among<vacancy_or_name>(letters) ? Odds::may : Odds::none;
}

bool stands_for_blank(std::string_view text) {
    return vacancy_in(text) != Odds::none || letters_among<absences>(text);
}

std::string without_numbers(std::string_view text) {
    std::string rest;
    for (std::size_t start = 0; start < text.size(); ++start) {
        const std::size_t first = start;
        while (start < text.size() && text[start] != ' ' && text[start] != '\t') ++start;
        const std::string_view word = text.substr(first, start - first);
        const bool is_number = has_digit(word) && word.find('@') == std::string_view::npos;
        if (!is_number && !word.empty() && (word != "-" || !rest.empty())) {
            rest.append(rest.empty() ? "" : " ").append(word);
        }
    }
    return rest;
}

bool heads_holders(std::string_view text) {
    return among<holder_headings>(join(label_words(text), ""));
}

bool heads_amounts(std::string_view text) {
    return any_of(label_words(text), among<amount_headings>);
}

bool reads_as_placeholder(std::string_view text) {
    if (text == "(blank)" || text == "(Leer)" || text == "(vide)" || text == "(en blanco)") {
        return true;
    }
    if (!hints_at_trial(text)) return false;
    const std::vector<std::string> words = label_words(text);
    if (contains(words, "previewuser")) return true;
    if (words.empty() || words.size() > 3) return false;
    if (words.size() == 1) return among<trial_roles>(words[0]);
    if (words.size() == 3 && !among<fillers>(words[1])) return false;
    return (among<trial_words>(words.front()) && among<roles>(words.back())) ||
           (among<trial_words>(words.back()) && among<roles>(words.front()));
}

CellKind kind_of(std::string_view cell) {
    if (cell.empty()) return CellKind::blank;
    if (cell.find('@', 1) != std::string_view::npos) return CellKind::email;
    if (cell.ends_with(" AM") || cell.ends_with(" PM")) cell.remove_suffix(3);
    return has_digit(cell) && !any_of(cell, is_letter) ? CellKind::figure : CellKind::words;
}

}  // namespace coinwise::draw
