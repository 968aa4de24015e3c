// A Ringside bot for every game. It reads one line of JSON each turn, and prints its action as one line.
//
// Try it with: ringside check Starter.java --game chess
// `ringside bots guide --game chess` says what the input holds.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

public class Starter {
    public static void main(String[] arguments) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            Json input = new Json(CharBuffer.wrap(line));
            Json state = input.get("state");
            System.out.println(input.get("game").text.equals("alkkagi") ? shoot(state) : move(state));
            System.out.flush(); // Without the flush, the answer may never arrive.
        }
    }

    /** Alkkagi: flick one of my stones straight at the nearest stone of the opponent. */
    static String shoot(Json state) {
        String stoneId = "";
        double distance = Double.POSITIVE_INFINITY;
        double angle = 0;
        for (Json mine : state.get("myStones").items) {
            for (Json theirs : state.get("opponentStones").items) {
                double dx = theirs.get("x").number() - mine.get("x").number();
                double dy = theirs.get("y").number() - mine.get("y").number();
                if (Math.hypot(dx, dy) < distance) {
                    stoneId = mine.get("id").text;
                    distance = Math.hypot(dx, dy);
                    angle = (Math.toDegrees(Math.atan2(dy, dx)) + 360) % 360;
                }
            }
        }
        // Standard error is the log. A line like this one is plotted over the game.
        System.err.println("@value distance " + distance);
        double power = state.get("legalPowerRange").items.get(1).number();
        return "{\"stoneId\":\"" + stoneId + "\",\"angle\":" + angle + ",\"power\":" + power + "}";
    }

    /** The board games: play any move that is allowed. */
    static String move(Json state) {
        List<String> allowed = new ArrayList<>();
        for (Json legal : state.get("legalMoves").items) allowed.add(legal.text);
        for (Json banned : state.get("bannedMoves").items) {
            if (allowed.size() > 1) allowed.remove(banned.text);
        }
        System.err.println("@value choices " + allowed.size());
        // The position is the seed, so that the same game can be played again.
        Random random = new Random((state.get("position").text + state.get("turn").text).hashCode());
        return "{\"move\":\"" + allowed.get(random.nextInt(allowed.size())) + "\"}";
    }

    /** Enough JSON for Ringside's lines. */
    static class Json {
        final String text; // of a string, a number, true, false or null
        final List<Json> items = new ArrayList<>(); // of an array
        final Map<String, Json> members = new HashMap<>(); // of an object

        Json(CharBuffer rest) {
            StringBuilder letters = new StringBuilder();
            char first = rest.get();
            if (first == '{' || first == '[') {
                while ("]}".indexOf(rest.charAt(0)) < 0) {
                    if (rest.charAt(0) == ',') rest.get();
                    Json item = new Json(rest);
                    if (first == '[') items.add(item);
                    else if (rest.get() == ':') members.put(item.text, new Json(rest));
                }
                rest.get();
            } else if (first == '"') {
                for (char letter = rest.get(); letter != '"'; letter = rest.get()) {
                    letters.append(letter == '\\' ? rest.get() : letter);
                }
            } else {
                letters.append(first);
                while (",]}".indexOf(rest.charAt(0)) < 0) letters.append(rest.get());
            }
            text = letters.toString();
        }

        Json get(String key) {
            return members.get(key);
        }

        double number() {
            return Double.parseDouble(text);
        }
    }
}
