import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { MAX_NAME, ownName } from "../../settings";
import { Button } from "../../ui/Button";

export function NameForm({
  id,
  label,
  onName,
}: {
  id: string;
  label: string;
  onName(name: string): void;
}) {
  const [name, setName] = useState(ownName.peek());
  const submit = (event: Event) => {
    event.preventDefault();
    ownName.value = name.trim();
    onName(name);
  };
  return (
    <form class="friends-line" onSubmit={submit}>
      <input
        type="text"
        data-testid="name"
        aria-label={t("friends-your-name")}
        placeholder={t("friends-your-name")}
        autocomplete="nickname"
        enterkeyhint="go"
        maxLength={MAX_NAME}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <Button kind="primary" type="submit" data-testid={id}>
        {label}
      </Button>
    </form>
  );
}
