// Starts the static site, or says why it cannot. It keeps to the JavaScript of old browsers.
(function () {
  /** Whether a function may take a vector. */
  function hasVectors() {
    return WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]));
  }

  /** `:has` is the newest thing that the page needs, so it stands for the rest. */
  function isAble() {
    return window.Worker && window.WebAssembly && hasVectors() && CSS.supports("selector(:has(*))");
  }

  /** The style sheets may be missing too. @param {string} english @param {string} italian @param {unknown} [cause] */
  function giveUp(english, italian, cause) {
    var message = document.createElement("p");
    message.style.cssText = "margin-top: 20vh; font: 1.2rem sans-serif; text-align: center";
    message.textContent = (/^it/.test(navigator.language) ? italian : english) + (cause ? " (" + cause + ")" : "");
    document.body.textContent = "";
    document.body.appendChild(message);
  }

  if (location.protocol === "file:") {
    giveUp("The explorer cannot run from a file. Put its folder on a web server, or run “python3 -m http.server” in it.",
      "L’esploratore non funziona da un file. Metti la sua cartella su un server web, oppure esegui “python3 -m http.server” al suo interno.");
  } else if (!isAble()) {
    giveUp("This browser cannot run the explorer. It needs WebAssembly with vectors, as in Chrome 105, Firefox 121 or Safari 16.4, and a strict security mode may switch that off.",
      "Questo browser non può eseguire l’esploratore. Serve WebAssembly con i vettori, come in Chrome 105, Firefox 121 o Safari 16.4, e una modalità di sicurezza rigorosa può disattivarlo.");
  } else {
    addEventListener("error", function (event) {
      if (!document.querySelector("#board > *")) giveUp("The explorer could not start. Reload the page.", "L’esploratore non è partito. Ricarica la pagina.", event.message);
    });
    var script = document.createElement("script");
    script.type = "module";
    script.src = "standalone/main.js";
    script.onerror = function () {
      giveUp("A part of the explorer could not be fetched. Reload the page.", "Una parte dell’esploratore non è stata scaricata. Ricarica la pagina.");
    };
    document.head.appendChild(script);
  }
})();
